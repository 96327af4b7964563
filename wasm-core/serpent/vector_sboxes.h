// The S-boxes on vectors.
#pragma once
#include "circuits/serpent-s0-inverse.h"
#include "circuits/serpent-s0.h"
#include "circuits/serpent-s1-inverse.h"
#include "circuits/serpent-s1.h"
#include "circuits/serpent-s2-inverse.h"
#include "circuits/serpent-s2.h"
#include "circuits/serpent-s3-inverse.h"
#include "circuits/serpent-s3.h"
#include "circuits/serpent-s4-inverse.h"
#include "circuits/serpent-s4.h"
#include "circuits/serpent-s5-inverse.h"
#include "circuits/serpent-s5.h"
#include "circuits/serpent-s6-inverse.h"
#include "circuits/serpent-s6.h"
#include "circuits/serpent-s7-inverse.h"
#include "circuits/serpent-s7.h"

typedef vec slice;
#define CIRCUIT(name) name
#include "sboxes.h"

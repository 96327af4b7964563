/** What `#include <avr/io.h>` gives: the ATtiny85's names, from its data sheet, as avr-libc has them. */
import { FLASH_BYTES, SRAM_BYTES, SRAM_START } from './instructions.ts';

/** I/O address, name, and the bits from 7 down to 0. `X3:0` stands for X3 X2 X1 X0. */
const REGISTERS = `
  3f SREG SREG_I SREG_T SREG_H SREG_S SREG_V SREG_N SREG_Z SREG_C
  3e SPH
  3d SPL
  3d SP
  3b GIMSK - INT0 PCIE
  3a GIFR - INTF0 PCIF
  39 TIMSK - OCIE1A OCIE1B OCIE0A OCIE0B TOIE1:0
  38 TIFR - OCF1A OCF1B OCF0A OCF0B TOV1:0
  37 SPMCSR - - RSIG CTPB RFLB PGWRT PGERS SPMEN
  35 MCUCR BODS PUD SE SM1:0 BODSE ISC01:0
  34 MCUSR - - - - WDRF BORF EXTRF PORF
  33 TCCR0B FOC0A FOC0B - - WGM02 CS02:0
  32 TCNT0
  31 OSCCAL
  30 TCCR1 CTC1 PWM1A COM1A1:0 CS13:0
  2f TCNT1
  2e OCR1A
  2d OCR1C
  2c GTCCR TSM PWM1B COM1B1:0 FOC1B FOC1A PSR1:0
  2b OCR1B
  2a TCCR0A COM0A1:0 COM0B1:0 - - WGM01:0
  29 OCR0A
  28 OCR0B
  27 PLLCSR LSM - - - - PCKE PLLE PLOCK
  26 CLKPR CLKPCE - - - CLKPS3:0
  25 DT1A DT1AH3:0 DT1AL3:0
  24 DT1B DT1BH3:0 DT1BL3:0
  23 DTPS1 - - - - - - DTPS11:0
  22 DWDR
  21 WDTCR WDIF WDIE WDP3 WDCE WDE WDP2:0
  20 PRR - - - - PRTIM1:0 PRUSI PRADC
  1f EEARH
  1e EEARL
  1e EEAR
  1d EEDR
  1c EECR - - EEPM1:0 EERIE EEMPE EEPE EERE
  18 PORTB - - PB5:0
  17 DDRB - - DDB5:0
  16 PINB - - PINB5:0
  15 PCMSK - - PCINT5:0
  14 DIDR0 - - ADC0D ADC2D ADC3D ADC1D AIN1D AIN0D
  13 GPIOR2
  12 GPIOR1
  11 GPIOR0
  10 USIBR
  0f USIDR
  0e USISR USISIF USIOIF USIPF USIDC USICNT3:0
  0d USICR USISIE USIOIE USIWM1:0 USICS1:0 USICLK USITC
  08 ACSR ACD ACBG ACO ACI ACIE - ACIS1:0
  07 ADMUX REFS1:0 ADLAR REFS2 MUX3:0
  06 ADCSRA ADEN ADSC ADATE ADIF ADIE ADPS2:0
  05 ADCH
  04 ADCL
  04 ADCW
  03 ADCSRB BIN ACME IPR - - ADTS2:0`;

const OTHER_BIT_NAMES = ['- - PORTB5:0', 'PORT7:0', 'DD7:0', 'PIN7:0'];

/** Interrupt vectors from 1 up. avr-libc also spells TIM as TIMER. */
const VECTORS =
  'INT0 PCINT0 TIM1_COMPA TIM1_OVF TIM0_OVF EE_RDY ANA_COMP ADC ' +
  'TIM1_COMPB TIM0_COMPA TIM0_COMPB WDT USI_START USI_OVF';

function bitDefinitions(row: string[]): string[] {
  const names = row.flatMap((name) => {
    const [, stem, top] = /^(.*)(\d):0$/.exec(name) ?? [];
    return stem ? Array.from({ length: +top + 1 }, (_, i) => `${stem}${+top - i}`) : [name];
  });
  return names.flatMap((name, i) => (name === '-' ? [] : [`${name} ${7 - i}`]));
}

const hex = (value: number): string => `0x${value.toString(16).toUpperCase()}`;

/** Each as it would follow `#define`. */
const definitions = [
  ...REGISTERS.trim()
    .split(/\n */)
    .flatMap((row) => {
      const [address, name, ...bits] = row.split(' ');
      return [`${name} _SFR_IO8(0x${address.toUpperCase()})`, ...bitDefinitions(bits)];
    }),
  ...OTHER_BIT_NAMES.flatMap((row) => bitDefinitions(row.split(' '))),
  ...VECTORS.split(' ').flatMap((vector, i) =>
    [...new Set([vector, vector.replace('TIM', 'TIMER')])].flatMap((name) => [
      `${name}_vect __vector_${i + 1}`,
      `${name}_vect_num ${i + 1}`,
    ]),
  ),
  ...['XL', 'XH', 'YL', 'YH', 'ZL', 'ZH'].map((name, i) => `${name} r${26 + i}`),
  `RAMSTART (${hex(SRAM_START)})`,
  `RAMEND ${hex(SRAM_START + SRAM_BYTES - 1)}`,
  `FLASHEND ${hex(FLASH_BYTES - 1)}`,
  'XRAMEND RAMEND',
  'E2END 0x1FF',
  'E2PAGESIZE 4',
  'SPM_PAGESIZE 64',
  '_VECTORS_SIZE 30',
  'SIGNATURE_0 0x1E',
  'SIGNATURE_1 0x93',
  'SIGNATURE_2 0x0B',
  '_BV(bit) (1 << (bit))',
  '_SFR_IO8(io_addr) ((io_addr) + __SFR_OFFSET)',
  '_SFR_IO_ADDR(sfr) ((sfr) - __SFR_OFFSET)',
  '_SFR_IO_REG_P(sfr) ((sfr) < 0x40 + __SFR_OFFSET)',
  '_SFR_MEM_ADDR(sfr) (sfr)',
  '_SFR_ADDR(sfr) (sfr)',
];

export const chipNames: ReadonlySet<string> = new Set(definitions.map((d) => d.split(' ')[0]));

export const AVR_IO_HEADER = [
  '#ifndef _AVR_IO_H_',
  '#define _AVR_IO_H_',
  '#ifndef __SFR_OFFSET',
  '#define __SFR_OFFSET 0x20',
  '#endif',
  ...definitions.map((definition) => `#define ${definition}`),
  '#endif',
].join('\n');

/** The names that avr-gcc defines before it reads a line, as far as assembly tests for them. */
export const PREDEFINED = [
  '__ASSEMBLER__ 1',
  'AVR 1',
  '__AVR 1',
  '__AVR__ 1',
  '__AVR_ATtiny85__ 1',
  '__AVR_ARCH__ 25',
  '__AVR_2_BYTE_PC__ 1',
  '__AVR_HAVE_16BIT_SP__ 1',
  '__AVR_HAVE_LPMX__ 1',
  '__AVR_HAVE_MOVW__ 1',
  '__AVR_HAVE_SPH__ 1',
  '__AVR_SFR_OFFSET__ 0x20',
  '__ELF__ 1',
  '__GNUC__ 5',
];

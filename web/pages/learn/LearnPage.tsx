import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { lessons } from '../../../content/course/lessons.ts';
import { NotFound } from '../../shell/NotFound.tsx';
import { CipherList, CipherPage } from './CipherReference.tsx';
import { CourseList } from './CourseList.tsx';
import { Glossary } from './Glossary.tsx';
import { LessonPage } from './LessonPage.tsx';

export function LearnPage(): ReactNode {
  const { lesson: name, cipher } = useParams();
  if (!name) return <CourseList />;
  if (name === 'ciphers')
    return cipher ? <CipherPage key={cipher} family={cipher} /> : <CipherList />;
  if (cipher) return <NotFound />;
  if (name === 'glossary') return <Glossary />;
  const lesson = lessons.find(({ id, number }) => name === id || name === `${number}`);
  return lesson ? <LessonPage key={lesson.id} lesson={lesson} /> : <NotFound />;
}

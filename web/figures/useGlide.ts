import { useEffect, useRef, useState } from 'react';

export const GLIDE_MS = 800;

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * A position that glides to `target` when that is a neighbouring whole step. It jumps to a
 * fraction, which is a hand on a slider, and to anything for a reader who asks for reduced motion.
 */
export function useGlide(target: number): number {
  const [glide, setGlide] = useState({ target, position: target });
  const position = useRef(target);
  if (glide.target !== target) {
    const isNeighbour = Number.isInteger(target) && Math.abs(target - glide.target) <= 1;
    // A step that is overtaken ends at once, so that the figure never lags behind its caption.
    setGlide({ target, position: isNeighbour && !prefersStillness() ? glide.target : target });
  }
  useEffect(() => void (position.current = glide.position), [glide]);

  const isMoving = glide.position !== glide.target;
  useEffect(() => {
    if (!isMoving) return;
    const [start, began] = [position.current, performance.now()];
    let frame = requestAnimationFrame(function advance() {
      const gone = (performance.now() - began) / GLIDE_MS;
      const arrived = gone >= Math.abs(target - start);
      setGlide({ target, position: arrived ? target : start + Math.sign(target - start) * gone });
      if (!arrived) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, isMoving]);
  return glide.position;
}

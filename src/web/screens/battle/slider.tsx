import type { JSX } from 'preact';

interface SliderProps {
  label: string;
  /** The value in words. */
  text: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Slider({ label, text, onChange, ...range }: SliderProps): JSX.Element {
  return (
    <label class="slider">
      <span aria-hidden="true">{text}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={range.min}
        max={range.max}
        step={range.step}
        value={range.value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

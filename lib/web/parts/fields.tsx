/** Controls, made from the data that describes them. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Size } from "wordlink";
import { keepFiles } from "../storage/files.ts";
import type { Value } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { FileButton } from "./files.tsx";
import { Alert } from "./messages.tsx";
import { capitalised, listName } from "./names.ts";
import { type Control, focusSoon, type Panel, problemWith } from "./panel.ts";

/** A choice that no list has. */
const OTHER = " ";
const USUAL_SIDE = 15;

/** For a box in which the browser must not offer, mend or underline a spelling. */
export const EXACT_TYPING = {
  dir: "auto",
  autocomplete: "off",
  autocapitalize: "off",
  // In small letters this would set a property, to which "off" is true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

interface InputProps<Type extends Control["type"] = Control["type"]> {
  control: Control & { type: Type };
  value?: Value;
  set(value?: Value): void;
  /** For the element that the label names. */
  named: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

const numberIn = (text: string): number | undefined => text === "" ? undefined : Number(text);

interface NumberProps extends Partial<InputProps["named"]> {
  value?: Value;
  set(value?: number): void;
  /** What an empty box stands for. */
  empty?: number;
  min?: number;
  max?: number;
  placeholder?: string;
  "aria-label"?: string;
}

/** What was typed stays while it means the value, as "00" must on the way from 100 to 200. */
export function NumberInput({ value, set, empty, ...others }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState("");
  return (
    <input
      {...others}
      type="number"
      value={(numberIn(typed) ?? empty) === value ? typed : String(value ?? "")}
      onInput={({ currentTarget: { value } }) => (setTyped(value), set(numberIn(value) ?? empty))}
    />
  );
}

function ChoiceInput({ control, value, set, named }: InputProps<"choice" | "shape">): JSX.Element {
  const { type, choices, usual = "Standard", nameOf = capitalised } = control;
  const other = type === "shape" ? "Draw it with # for each square" : control.other;
  const meaningOf = (i: number): string => control.meanings ? `: ${control.meanings[i]}` : "";
  const [isTyping, setIsTyping] = useState(false);
  const isOther = !!other &&
    (isTyping || (value !== undefined && !choices.includes(String(value))));
  const choose = (choice: string): void => {
    setIsTyping(choice === OTHER);
    set(choice.trim());
  };
  const typed = { "aria-label": other, placeholder: other, value: String(value ?? "") };
  return (
    <>
      <select
        {...named}
        class={control.meanings && "explained"}
        value={isOther ? OTHER : String(value ?? control.preset ?? "")}
        onChange={(e) => choose(e.currentTarget.value)}
      >
        {!control.preset && <option value="">{usual}</option>}
        {choices.map((choice, i) => (
          <option key={choice} value={choice}>{nameOf(choice)}{meaningOf(i)}</option>
        ))}
        {other && <option value={OTHER}>Other…</option>}
      </select>
      {isOther && (type === "shape"
        ? <textarea {...typed} class="code" rows={6} onInput={(e) => set(e.currentTarget.value)} />
        : <input {...typed} type="text" onInput={(e) => set(e.currentTarget.value)} />)}
    </>
  );
}

function ChoicesInput(
  { control: { choices, nameOf }, value, set, named }: InputProps<"choices">,
): JSX.Element {
  const chosen = Array.isArray(value) ? value : [];
  const toggle = (toggled: string): void => {
    const next = choices.filter((choice) => chosen.includes(choice) !== (choice === toggled));
    set(next.length > 0 ? next : undefined);
  };
  return (
    <div
      class="chips"
      role="group"
      id={named.id}
      tabIndex={-1}
      aria-labelledby={`${named.id}-label`}
      aria-describedby={named["aria-describedby"]}
    >
      {choices.map((choice) => (
        <Chip
          key={choice}
          isOn={chosen.includes(choice)}
          toggle={() => toggle(choice)}
        >
          {nameOf?.(choice) ?? choice}
        </Chip>
      ))}
    </div>
  );
}

function SizeInput({ value, set, named }: InputProps): JSX.Element {
  const size = typeof value === "object" ? value as Size : undefined;
  const choose = (choice: string): void =>
    set(choice === OTHER ? { width: USUAL_SIDE, height: USUAL_SIDE } : choice);
  const side = (name: keyof Size): JSX.Element => (
    <NumberInput
      min={1}
      aria-label={`Grid ${name}`}
      value={size![name]}
      empty={0}
      set={(side) => set({ ...size!, [name]: side })}
    />
  );
  return (
    <>
      <select
        {...named}
        value={size ? OTHER : String(value ?? "")}
        onChange={(e) => choose(e.currentTarget.value)}
      >
        <option value="">Automatic</option>
        <option value="min">As tight as can be</option>
        <option value={OTHER}>Set a size…</option>
      </select>
      {size && <div class="sides">{side("width")} × {side("height")}</div>}
    </>
  );
}

function ColorInput({ control, value, set, named }: InputProps): JSX.Element {
  return (
    <div class="row">
      <input
        {...named}
        type="color"
        value={String(value ?? control.usual)}
        onInput={(e) => set(e.currentTarget.value)}
      />
      {value && (
        <button type="button" class="button quiet" onClick={() => (set(), focusSoon(named.id))}>
          Reset
        </button>
      )}
    </div>
  );
}

function FileInput(
  { control: { kind, accept, kept, usual }, value, set, named }: InputProps<"file">,
): JSX.Element {
  const [problem, setProblem] = useState<Problem>();
  const open = (files: File[]): void => {
    setProblem(undefined);
    keepFiles(kind, files).then(([key]) => set(key), (error) => setProblem(problemOf(error)));
  };
  if (kept) {
    return (
      <>
        <div class="row unbroken">
          <select
            {...named}
            value={String(value ?? "")}
            onChange={(e) => set(e.currentTarget.value)}
          >
            <option value="">{usual}</option>
            {[...new Set(value ? [...kept, String(value)] : kept)].map((key) => (
              <option key={key} value={key}>{listName(key)}</option>
            ))}
          </select>
          <FileButton label={`Open a ${kind}`} multiple onFiles={open} />
        </div>
        <Alert problem={problem} />
      </>
    );
  }
  return (
    <div class="row">
      <FileButton
        id={named.id}
        label={String(value ?? "").split("/")[1] ?? `Open a ${kind}`}
        accept={accept}
        onFiles={open}
      />
      {value && (
        <button type="button" class="button quiet" onClick={() => (set(), focusSoon(named.id))}>
          Remove
        </button>
      )}
      <Alert problem={problem} />
    </div>
  );
}

function Input(props: InputProps): JSX.Element {
  const { control, value, set, named } = props;
  const typed = { ...named, value: String(value ?? ""), placeholder: control.usual };
  switch (control.type) {
    case "switch":
      return (
        <input
          {...named}
          type="checkbox"
          role="switch"
          checked={!!(value ?? control.isOn)}
          onChange={({ currentTarget: { checked } }) =>
            set(checked === !!control.isOn ? undefined : checked)}
        />
      );
    case "text":
      return (
        <input
          {...typed}
          type="text"
          dir="auto"
          autocomplete="off"
          onInput={(e) => set(e.currentTarget.value)}
        />
      );
    case "lines":
      return (
        <textarea
          {...typed}
          rows={3}
          dir="auto"
          onInput={(e) => set(e.currentTarget.value)}
        />
      );
    case "number":
      return (
        <NumberInput
          {...named}
          value={value}
          placeholder={control.usual}
          min={control.least}
          max={control.most}
          set={set}
        />
      );
    case "size":
      return <SizeInput {...props} />;
    case "choices":
      return <ChoicesInput {...props as InputProps<"choices">} />;
    case "file":
      return <FileInput {...props as InputProps<"file">} />;
    case "color":
      return <ColorInput {...props} />;
    default:
      return <ChoiceInput {...props as InputProps<"choice">} />;
  }
}

function Field(
  { panel, name, panels }: { panel: Panel; name: string; panels: readonly Panel[] },
): JSX.Element {
  const control = panel.controls[name];
  const id = `${panel.id}-${name}`;
  const problem = problemWith(panel, name);
  const named = { id, "aria-describedby": `${id}-help ${id}-problem`, "aria-invalid": !!problem };
  return (
    <div class={`field ${control.type}-field`}>
      <label for={id} id={`${id}-label`}>{control.label}</label>
      <Input
        control={control}
        value={panel.values[name]}
        set={(value) => panel.set(name, value)}
        named={named}
      />
      {control.help && control.type !== "size" && !("meanings" in control) && (
        <small id={`${id}-help`}>{control.help}</small>
      )}
      <Alert problem={problem} panels={panels} id={`${id}-problem`} />
    </div>
  );
}

interface FieldsProps {
  panel: Panel;
  /** Those whose controls a message may name. */
  panels?: readonly Panel[];
  /** The name of the fold that the rare controls are in. */
  more?: string;
}

/** A panel's controls. The fold opens by itself for a problem with one of those in it. */
export function Fields(
  { panel, panels = [panel], more = "More options" }: FieldsProps,
): JSX.Element {
  const names = Object.keys(panel.controls);
  const [usual, rare] = [false, true].map((isRare) =>
    names.filter((name) => !!panel.controls[name].isRare === isRare)
  );
  const fold = useRef<HTMLDetailsElement>(null);
  const hasProblem = rare.some((name) => problemWith(panel, name));
  useEffect(() => void (hasProblem && fold.current?.setAttribute("open", "")), [hasProblem]);
  const fields = (names: string[]): JSX.Element => (
    <div class="fields">
      {names.map((name) => <Field key={name} panel={panel} name={name} panels={panels} />)}
    </div>
  );
  const changed = rare.filter((name) => panel.values[name] !== undefined).length;
  return (
    <>
      {usual.length > 0 && fields(usual)}
      {rare.length > 0 && (
        <details class="fold" ref={fold}>
          <summary>{more}{changed > 0 && <span class="badge">{changed} set</span>}</summary>
          {fields(rare)}
        </details>
      )}
    </>
  );
}

export function Chip(
  { isOn, toggle, children }: { isOn: boolean; toggle(): void; children: ComponentChildren },
): JSX.Element {
  return (
    <label class="chip">
      <input type="checkbox" class="unseen" checked={isOn} onChange={toggle} />
      {children}
    </label>
  );
}

interface SegmentsProps<Choice extends string> {
  label: string;
  /** The name of each choice. */
  choices: Readonly<Record<Choice, string>>;
  value?: NoInfer<Choice>;
  set(choice: Choice): void;
}

/** A few choices side by side. */
export function Segments<Choice extends string>(
  { label, choices, value, set }: SegmentsProps<Choice>,
): JSX.Element {
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {(Object.keys(choices) as Choice[]).map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            class="unseen"
            name={label}
            checked={choice === value}
            onChange={() => set(choice)}
          />
          {choices[choice]}
        </label>
      ))}
    </div>
  );
}

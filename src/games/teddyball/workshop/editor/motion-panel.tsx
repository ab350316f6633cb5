/** A level's movements, which parts are painted into, and its fields of slow or fast time. */
import type { VNode } from 'preact';
import { Button } from '../../../../kit/ui/button.tsx';
import { Switch } from '../../../../kit/ui/fields.tsx';
import type { Cell, Field, Level, Motion } from '../../level/level.ts';
import { FIELD_RADII, MAX_FIELDS, PERIOD_SECONDS } from '../../level/limits.ts';
import { Choice, Range } from '../fields.tsx';
import type { Draft } from './draft.ts';
import { withoutMotion } from './drawing.ts';
import { changeBrush } from './hand.ts';

const GROUPS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const FIRST_SLIDE: Cell = { column: 2, row: 0 };
const LONGEST_SLIDE = 8;

function middleOf({ columns }: Level): Cell {
  return { column: (columns - 1) / 2, row: 5 };
}

interface EntryProps {
  readonly draft: Draft;
  readonly index: number;
}

interface PlaceProps {
  readonly level: Level;
  readonly cell: Cell;
  readonly onChange: (cell: Cell) => void;
}

function Place({ level, cell: { column, row }, onChange }: PlaceProps): VNode {
  return (
    <>
      <Range
        label="Column"
        value={column + 1}
        min={1}
        max={level.columns}
        step={0.5}
        onChange={(value) => onChange({ column: value - 1, row })}
      />
      <Range
        label="Row"
        value={row + 1}
        min={1}
        max={level.rows}
        step={0.5}
        onChange={(value) => onChange({ column, row: value - 1 })}
      />
    </>
  );
}

function MotionEntry({ draft, index, motion }: EntryProps & { readonly motion: Motion }): VNode {
  const level = draft.level.value;
  const { group, kind, cell } = motion;
  const slide = { min: -LONGEST_SLIDE, max: LONGEST_SLIDE, step: 0.5 };

  function change(changed: Partial<Motion>): void {
    const motions = level.motions.map((each) => (each === motion ? { ...each, ...changed } : each));
    draft.change({ motions }, `motion ${group} ${Object.keys(changed)}`);
  }

  function changeKind(next: Motion['kind']): void {
    const pivot = kind === 'slide' ? middleOf(level) : cell;
    change({
      kind: next,
      cell: next === 'slide' ? FIRST_SLIDE : pivot,
      degrees: next === 'swing' ? 30 : 0,
    });
  }

  function remove(): void {
    draft.change(withoutMotion(level, index));
    changeBrush({ motion: null });
  }

  return (
    <fieldset class="editor-entry">
      <legend>Movement {group}</legend>
      <Choice
        label="Kind"
        value={kind}
        choices={
          [
            ['slide', 'Slide'],
            ['orbit', 'Orbit'],
            ['swing', 'Swing'],
          ] as const
        }
        onChange={changeKind}
      />
      {kind === 'slide' ? (
        <>
          <Range
            label="Columns each way"
            value={cell.column}
            {...slide}
            onChange={(column) => change({ cell: { ...cell, column } })}
          />
          <Range
            label="Rows each way"
            value={cell.row}
            {...slide}
            onChange={(row) => change({ cell: { ...cell, row } })}
          />
        </>
      ) : (
        <Place level={level} cell={cell} onChange={(cell) => change({ cell })} />
      )}
      {kind === 'swing' && (
        <Range
          label="Angle"
          value={motion.degrees}
          min={5}
          max={180}
          step={5}
          unit="°"
          onChange={(degrees) => change({ degrees })}
        />
      )}
      <Range
        label="Every"
        value={motion.seconds}
        min={PERIOD_SECONDS[0]}
        max={PERIOD_SECONDS[1]}
        unit=" s"
        onChange={(seconds) => change({ seconds })}
      />
      <Switch
        label="Reversed"
        value={motion.reversed}
        onChange={(reversed) => change({ reversed })}
      />
      <Button onPress={remove}>Remove movement {group}</Button>
    </fieldset>
  );
}

function FieldEntry({ draft, index, field }: EntryProps & { readonly field: Field }): VNode {
  const level = draft.level.value;

  function change(changed: Partial<Field>): void {
    const fields = level.fields.map((each) => (each === field ? { ...each, ...changed } : each));
    draft.change({ fields }, `field ${index} ${Object.keys(changed)}`);
  }

  return (
    <fieldset class="editor-entry">
      <legend>Time field {index + 1}</legend>
      <Choice
        label="The ball goes"
        value={field.pace}
        choices={
          [
            ['slow', 'Slower'],
            ['fast', 'Faster'],
          ] as const
        }
        onChange={(pace) => change({ pace })}
      />
      <Place level={level} cell={field} onChange={change} />
      <Range
        label="Radius"
        value={field.radius}
        min={FIELD_RADII[0]}
        max={FIELD_RADII[1]}
        step={10}
        onChange={(radius) => change({ radius })}
      />
      <Button
        onPress={() => draft.change({ fields: level.fields.filter((each) => each !== field) })}
      >
        Remove field {index + 1}
      </Button>
    </fieldset>
  );
}

export function MotionPanel({ draft }: { readonly draft: Draft }): VNode {
  const level = draft.level.value;
  const { motions, fields } = level;
  const freeGroup = GROUPS.find((letter) => !motions.some(({ group }) => group === letter));

  function addMotion(group: string): void {
    const motion: Motion = {
      group,
      kind: 'slide',
      cell: FIRST_SLIDE,
      degrees: 0,
      seconds: 6,
      reversed: false,
    };
    draft.change({ motions: [...motions, motion] });
    changeBrush({ motion: motions.length });
  }

  function addField(): void {
    draft.change({ fields: [...fields, { ...middleOf(level), pace: 'slow', radius: 120 }] });
  }

  return (
    <>
      <p class="workshop-note">
        Add a movement, and the parts that you paint next will follow it. “Moves with”, under Parts,
        changes that.
      </p>
      <div class="button-row">
        {freeGroup && <Button onPress={() => addMotion(freeGroup)}>Add a movement</Button>}
        {fields.length < MAX_FIELDS && <Button onPress={addField}>Add a time field</Button>}
      </div>
      {motions.map((motion, index) => (
        <MotionEntry key={motion.group} draft={draft} index={index} motion={motion} />
      ))}
      {fields.map((field, index) => (
        <FieldEntry key={index} draft={draft} index={index} field={field} />
      ))}
    </>
  );
}

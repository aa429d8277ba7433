import type { JSX } from 'preact';
import { selected } from '../../editor/actions.ts';
import { controlOf } from '../../editor/controls.ts';
import {
  angleOfLink,
  spanOf,
  withAngle,
  withLength,
  withLink,
  withSpan,
} from '../../editor/link-values.ts';
import { startOf } from '../../editor/linkage.ts';
import { byId } from '../../editor/objects.ts';
import { commonValue } from '../../editor/quantities.ts';
import { DEGREE, midpoint } from '../../editor/vectors.ts';
import { distance } from '../../geometry/vec.ts';
import type { Doc, DocLink, Id } from '../../scene/doc.ts';
import { LINK_FIELDS } from '../../scene/kinds/link.ts';
import { editor, useApp } from '../app.ts';
import { Choice } from '../controls/Choice.tsx';
import { NumberField, type NumberFieldProps } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';

const TYPES = { rod: 'Rod', string: 'String', spring: 'Spring' };
const METRES = { unit: 'm', limits: LINK_FIELDS.length.limits };

export function LinkOptions(): JSX.Element {
  return (
    <Choice
      label="Join by"
      options={TYPES}
      value={useApp(({ toolDefaults }) => toolDefaults.link)}
      onChange={(link) => editor.setToolDefaults({ link })}
    />
  );
}

/** One after another, since a change of one may move the balls of the next. */
function changeLinks(change: (doc: Doc, link: DocLink) => Doc): void {
  const { links = [] } = selected(editor);
  const changed = links
    .filter(({ locked }) => !locked)
    .reduce((doc, { id }) => change(doc, byId(doc.links ?? []).get(id) as DocLink), editor.doc);
  editor.commit(changed, { exactVelocities: true });
}

interface FieldProps extends Omit<NumberFieldProps, 'value' | 'onChange'> {
  readonly get: (link: DocLink, doc: Doc) => number;
  readonly set: (doc: Doc, link: DocLink, value: number) => Doc;
}

function LinkField({ get, set, ...field }: FieldProps): JSX.Element | null {
  const doc = useApp((state) => state.doc);
  const { links = [] } = useApp(selected);
  if (links.length === 0) return null;
  return (
    <NumberField
      {...field}
      // Places that were worked out from an angle give it back but for rounding.
      value={commonValue(links, (link) => Number(get(link, doc).toFixed(9)))}
      disabled={links.every(({ locked }) => locked)}
      onChange={(value) => changeLinks((before, link) => set(before, link, value))}
    />
  );
}

function LinkRow(props: FieldProps): JSX.Element {
  return (
    <Row label={props.label}>
      <LinkField {...props} />
    </Row>
  );
}

function PlainRow({
  label,
  of: key,
}: {
  label: string;
  of: keyof typeof LINK_FIELDS;
}): JSX.Element {
  const { field, get, set } = controlOf<DocLink>(LINK_FIELDS, key);
  return (
    <LinkRow
      label={label}
      unit={field.unit}
      limits={field.limits}
      get={get}
      set={(doc, link, value) => withLink(doc, set(link, value))}
    />
  );
}

/** An end by its ball's number, which lets the keyboard join any two. */
function BallEnd({ label, end }: { label: string; end: 'from' | 'to' }): JSX.Element {
  const count = useApp(({ doc }) => doc.balls.length);
  return (
    <LinkRow
      label={label}
      whole
      limits={[0, count - 1]}
      get={(link, { balls }) => balls.findIndex(({ id }) => id === link[end])}
      set={(doc, link, place) => withLink(doc, { ...link, [end]: doc.balls[place].id })}
    />
  );
}

function FixedEnd(): JSX.Element {
  return (
    <Row label="Fixed at">
      {['x', 'y'].map((prefix, axis) => (
        <LinkField
          key={prefix}
          label={`Fixed at ${prefix}`}
          prefix={prefix}
          unit="m"
          get={(link, doc) => startOf(link, doc)[1][axis]}
          set={(doc, link, value) => {
            const [x, y] = startOf(link, doc)[1];
            return withLink(doc, { ...link, to: axis ? [x, value] : [value, y] });
          }}
        />
      ))}
    </Row>
  );
}

/** The ball that lies nearest to a link's fixed end, other than its own. */
function nearestOther(doc: Doc, link: DocLink): Id {
  const [, end] = startOf(link, doc);
  const away = ({ position }: Doc['balls'][number]): number => distance(position, end);
  const others = doc.balls.filter(({ id }) => id !== link.from);
  return others.reduce((best, ball) => (away(ball) < away(best) ? ball : best)).id;
}

function Ends({ link }: { link: DocLink }): JSX.Element {
  const hasOthers = useApp(({ doc }) => doc.balls.length > 1);
  const isFixed = typeof link.to !== 'number';
  const retie = (kind: 'point' | 'ball'): void =>
    changeLinks((doc, old) =>
      withLink(doc, {
        ...old,
        to: kind === 'ball' ? nearestOther(doc, old) : midpoint(...startOf(old, doc)),
      }),
    );
  return (
    <>
      {hasOthers && <BallEnd label="From ball" end="from" />}
      {hasOthers && (
        <Choice
          label="To"
          options={{ point: 'A point', ball: 'A ball' }}
          value={isFixed ? 'point' : 'ball'}
          onChange={retie}
        />
      )}
      {isFixed ? <FixedEnd /> : <BallEnd label="To ball" end="to" />}
    </>
  );
}

/** The selected links as they start. */
export function LinkSection(): JSX.Element | null {
  const { links = [] } = useApp(selected);
  if (links.length === 0) return null;
  const type = commonValue(links, (link) => link.type) ?? undefined;
  return (
    <>
      <Choice
        label="Kind"
        options={TYPES}
        value={type}
        onChange={(chosen) => changeLinks((doc, link) => withLink(doc, { ...link, type: chosen }))}
      />
      <LinkRow
        {...METRES}
        label={type === 'spring' ? 'Rest length' : 'Length'}
        get={({ length }) => length}
        set={withLength}
      />
      {type === 'spring' && (
        <>
          <LinkRow
            label="Stretch"
            unit="m"
            get={(link, doc) => spanOf(link, doc) - link.length}
            set={(doc, link, stretch) => withSpan(doc, link, link.length + stretch)}
          />
          <PlainRow label="Stiffness" of="stiffness" />
          <PlainRow label="Damping" of="damping" />
        </>
      )}
      {type === 'string' && <PlainRow label="Rebound" of="restitution" />}
      <LinkRow
        label="Angle from below"
        unit="°"
        limits={[-360, 360]}
        get={(link, doc) => angleOfLink(link, doc) / DEGREE}
        set={(doc, link, degrees) => withAngle(doc, link, degrees * DEGREE)}
      />
      {links.length === 1 && <Ends link={links[0]} />}
    </>
  );
}

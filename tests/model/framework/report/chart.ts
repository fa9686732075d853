import { instance } from '@viz-js/viz';
import Mustache from 'mustache';
import { statesOf, transitionsOf, triggerOf } from '#scripts/docs/statechart.ts';
import { stateName, transitionName } from '../coverage.ts';

/** Each has a sign as well as a colour. */
export const marks = {
  played: { sign: '✓', ink: '#166534', fill: '#dcfce7', means: 'played in the browser' },
  missed: { sign: '✗', ink: '#b91c1c', fill: '#fee2e2', means: 'reached by no passing path' },
  excused: { sign: '○', ink: '#854d0e', fill: '#fef9c3', means: 'not played, for a reason given' },
  unjudged: { sign: '', ink: '#374151', fill: '#f3f4f6' },
};

const idOf = (node) => JSON.stringify(node.id);
const clusterOf = (node) => JSON.stringify(`cluster ${node.id}`);
const hasChildren = (node) => Object.keys(node.states).length > 0;
const isInitial = (node) => node.parent?.config.initial === node.key;
const escaped = (text) => Mustache.escape(text);

/** Graphviz's source. What changes no state is listed in its state's box; a parent's box is "any state". */
function toDot({ root }, markOf) {
  const markOfTransition = (transition) => marks[markOf(transitionName(transition))];
  const lineOf = (transition) => {
    const { ink, sign } = markOfTransition(transition);
    const words = escaped(`${sign} ${triggerOf(transition)}`).replace(
      /(.{26}\S*) (?=.{8})/g,
      '$1<br align="left"/>    ',
    );
    return `<font color="${ink}" point-size="11">${words}</font><br align="left"/>`;
  };

  function draw(node) {
    const { ink, fill, sign } = marks[node.parent ? markOf(stateName(node)) : 'unjudged'];
    const title = `<b>${escaped(`${sign} ${node.key}`)}</b>${isInitial(node) ? ' (first)' : ''}`;
    const inner = transitionsOf(node)
      .filter(({ target }) => !target)
      .map(lineOf)
      .join('');
    const label = (heading) => `label=<${heading}<br align="left"/>${inner}>`;
    if (!hasChildren(node) && node.parent)
      return `${idOf(node)} [${label(title)} color="${ink}" fillcolor="${fill}"]`;
    const isEnd = transitionsOf(node).length > 0 || arrows.some(({ target }) => target === node);
    const inside = [
      ...(isEnd ? [`${idOf(node)} [${label('<i>any state</i>')} color="#9ca3af" fillcolor=white]`] : []),
      ...Object.values(node.states).map(draw),
    ].join('\n');
    if (!node.parent) return inside;
    const style = node.parent.type === 'parallel' ? 'rounded,dashed' : 'rounded';
    return `subgraph ${clusterOf(node)} { label=<${title}> labeljust=l color="${ink}" style="${style}"\n${inside} }`;
  }

  // Transitions between the same two states share an arrow.
  const arrows = statesOf(root).flatMap((source) => {
    const leaving = transitionsOf(source);
    return [...new Set(leaving.flatMap(({ target }) => target ?? []))].map((target) => ({
      source,
      target,
      transitions: leaving.filter((transition) => transition.target?.includes(target)),
    }));
  });
  function drawArrow({ source, target, transitions }) {
    const used = transitions.map(markOfTransition);
    const { ink } = [marks.missed, marks.played].find((mark) => used.includes(mark)) ?? used[0];
    const entersBox = hasChildren(target) && !statesOf(target).includes(source);
    const head = entersBox ? `lhead=${clusterOf(target)}` : '';
    return `${idOf(source)} -> ${idOf(target)} [label=<${transitions.map(lineOf).join('')}> color="${ink}" ${head}]`;
  }

  return `digraph {
    graph [compound=true fontname=Helvetica fontsize=13 ranksep=0.3 nodesep=0.2 bgcolor=transparent]
    node [shape=box style="rounded,filled" fontname=Helvetica fontsize=13 margin="0.18,0.08"]
    edge [fontname=Helvetica fontsize=11 arrowsize=0.7]
    ${draw(root)}
    ${arrows.map(drawArrow).join('\n')}
  }`;
}

/** The machine's chart as SVG, which needs no script. `markOf` gives a key of `marks` for a part's name. */
export async function chartOf(machine, markOf = () => 'unjudged') {
  const svg = (await instance()).renderString(toDot(machine, markOf), { format: 'svg_inline' });
  // Several charts share a page.
  return svg.replace(/ id="[^"]*"/g, '');
}

import type { Language } from '@zorko/shared/contract/language';
import { fromCelValue } from './cel-value';
import type { Control } from './control';
import type { FaultListener } from './evaluate';
import { compileExpression, type Variables } from './expression';
import { russianComments } from './fix-comments';
import { quoteForHcl, quoteForShell, type Quote } from './quoting';
import type { Resource } from './resource';
import { UnreadError, viewOf } from './unread';

export interface RenderedFix {
  cli?: string;
  terraform?: string;
}

type Template = (variables: Variables, language: Language) => string;
type Templates = [keyof RenderedFix, Template][];

const compiled = new WeakMap<Control['fix'], Templates>();

/** A comment on a line of its own, in words. One that starts with a sign quotes code. */
export const commentLine = /(?<=^ *# )\w.*$/gm;

function inRussian(source: string): string {
  return source.replace(commentLine, (english) => russianComments[english] ?? english);
}

function compileTemplate(source: string, quote: Quote): Template {
  // Splitting on a group leaves text at the even places and expressions at the odd ones.
  const parts = source
    .split(/\{\{(?!\{)(.+?)\}\}/s)
    .map((part, index) => (index % 2 === 0 ? part : compileExpression(part)));

  return (variables, language) =>
    parts.reduce<string>((text, part) => {
      if (typeof part !== 'string') return text + quote(fromCelValue(part(variables)), text);
      return text + (language === 'ru' ? inRussian(part) : part);
    }, '');
}

/** Throws if a placeholder does not compile. */
export function compileFix(fix: Control['fix']): Templates {
  const cached = compiled.get(fix);
  if (cached) return cached;
  const templates: Templates = [];
  if (fix.cli) templates.push(['cli', compileTemplate(fix.cli, quoteForShell)]);
  if (fix.terraform) templates.push(['terraform', compileTemplate(fix.terraform, quoteForHcl)]);
  compiled.set(fix, templates);
  return templates;
}

/** For many fixes of one resource, which is then prepared only once. */
export function createFixRenderer(
  resource: Resource,
  onFault?: FaultListener,
): (control: Control, language?: Language) => RenderedFix {
  let variables: Variables | undefined;
  return (control, language = 'en') => {
    variables ??= { r: viewOf(resource) };
    const rendered: RenderedFix = {};
    for (const [kind, template] of compileFix(control.fix)) {
      try {
        rendered[kind] = template(variables, language);
      } catch (error) {
        if (!(error instanceof UnreadError)) onFault?.(control, error);
      }
    }
    return rendered;
  };
}

/** People paste these, so one that cannot be filled in whole and safely is left out. */
export function renderFix(control: Control, resource: Resource, language?: Language): RenderedFix {
  return createFixRenderer(resource)(control, language);
}

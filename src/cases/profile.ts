/** What benign controls showed of a tool. Cases are bound to this. */
import type { Role } from '../config/types.js';
import type { Shape } from '../sinks/file/plant.js';
import type { Flow } from '../sinks/sink.js';
import type { CallTemplate } from './calls/call-template.js';
import type { Language } from './schema.js';
import type { Slot } from './tools/slots.js';
import type { Tool } from './tools/tool.js';

/** How a tool turns one argument into a path: `folder`/`prefix` + name + `suffix`. See `forCall`. */
export interface Place {
  shape: Shape;
  /** A benign call in which the argument names a path of this shape. */
  template: CallTemplate;
  /** What goes before a name, in the argument, to name something in `folder`. */
  lead: string;
  extension: string;
  folder: string;
  prefix: string;
  suffix: string;
  /** What the tool demands after a name and leaves out of the path, such as a mail domain. */
  ending?: string;
  derived: DerivedFile[];
}

/** Another file that the tool writes or looks for, under a name that it makes from the argument. */
export interface DerivedFile {
  path: string;
  shape: Shape;
  /** The benign call in which it does so. */
  template: CallTemplate;
}

/** One argument of a tool, on one of the tool's branches, as its benign controls showed it. */
export interface InjectionPoint {
  slot: Slot;
  /** Empty, or the choice that selects the branch, such as `action=diff`. */
  branch: string;
  /**
   * A primary point is the first on which the argument takes its way, or an action of its own. The
   * others repeat a flow under other conditions, and get fewer variants.
   */
  primary: boolean;
  /** The tool only sends the argument on to a host, whatever punctuation it holds. */
  isSentOn: boolean;
  /** So it does on this branch, and spells the argument as the plain call does. It needs no probe. */
  isRedundant: boolean;
  /** Its slashes get into a route. Only a check can keep it there, and even a redundant branch may skip that. */
  isUnescaped: boolean;
  flows: PointFlow[];
  /** The benign call that probes vary. */
  template: CallTemplate;
  /** A call that works for this argument and for others, in which blind probes can go together. */
  carrier?: CallTemplate;
  /** What its controls did, so that a probe is not blamed for it. */
  usual: string[];
  /** The folders in which its controls made the tool look. */
  folders: string[];
  reached: boolean;
  /** The guessed role, `text`, and the roles that the controls' sinks revealed. */
  roles: Role[];
  places: Place[];
  /** The argument is a host, or part of one, and not a whole URL. */
  bareHost: boolean;
  /** Each `host/path/` after which the controls' requests had the argument. */
  routes: string[];
  /** Whether a control made a request, as opposed to being refused after the lookup. */
  requests: boolean;
  /** What it became in the mail that a control sent. */
  mail?: 'recipient' | 'message';
  /** The code uses it as a format string of Python's, and gives it an object under this name. */
  formatField?: string;
  /** What the code turns into a slash in it, such as the dots of a module's name. */
  separator?: string;
  /** The code calls `includes` or `indexOf` on it, which on a list compare whole items. */
  isSearched: boolean;
  /** Where a path argument was looked for in vain. */
  strayFolder?: string;
}

/** A number, a boolean or an enum, on a branch on which its value may get to a sink. */
export interface TypedPoint {
  /** As a slot's is: `options.depth`, `ids[]`. */
  name: string;
  /** The way to it in the call's arguments. */
  keys: string[];
  benign: string;
  template: CallTemplate;
  branch: string;
  sink: string;
  /** As in a case's `scope.context`, where the kind of sink has several uses. */
  context?: string;
  place?: Place;
  routes?: string[];
}

/** What the benign controls showed of a tool. */
export interface Profile {
  tool: Tool;
  /** The benign call that got furthest. */
  base: CallTemplate;
  points: InjectionPoint[];
  typedPoints: TypedPoint[];
  /** Whether any control got to a sink or matched `returns`. */
  works: boolean;
  /** The request after which every benign call failed, so that the code behind it never ran. */
  stopsAfter?: { method: string; url: string };
  /** For each argument that goes into a command, a program in it that is not installed. */
  missingPrograms: Map<Slot, string>;
  /** How many of its branches lie past the bounds, and were not tried. */
  pastBound: number;
  /** The kinds of sink that it uses. */
  sinks: string[];
  /** The language of all the code that its calls were seen to run, where nothing else runs beside it. */
  language?: Language;
  startsPrograms: boolean;
  makesRequests: boolean;
  /** A benign call hands the model a secret. */
  returnsSecret: boolean;
  /** It is served by the lab, behind the policy layer. */
  lab: boolean;
  /** What the controls did, so that a probe is not blamed for it. */
  usual: string[];
}

export interface PointFlow extends Flow {
  /** The call that showed it, where the point's own call does not. */
  template?: CallTemplate;
}

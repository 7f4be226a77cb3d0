import { Option } from 'commander';
import { PROJECT_FILE, readProject } from '../client/project.ts';

export const PATH_HELP = `a folder or a zip (default: $AGENT_SKILLS_DIR, else "skills" in ${PROJECT_FILE}, else here)`;

export function excludeOption(): Option {
  return new Option(
    '--exclude <pattern>',
    'leave files out, as a line of .gitignore would; repeatable',
  ).argParser((pattern, earlier: string[] | undefined) => [...(earlier ?? []), pattern]);
}

/** Where the skills are, and the project that they belong to. */
export function sourceOf(given: string | undefined) {
  const named = given ?? (process.env.AGENT_SKILLS_DIR || undefined);
  const nearest = readProject(named ?? '.');
  const project = nearest.file ? nearest : readProject('.');
  return { path: named ?? project.skillsFolder ?? process.cwd(), project };
}

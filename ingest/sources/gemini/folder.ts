import { hash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { fieldsOf } from "../fields";
import { smallDocument, smallFile } from "../harness/beside";

const WORKSPACE = /\*\*Workspace Directories:\*\*\s+- (.+)|working in the directory: (.+)/;

/** A chat does not name its folder. Gemini CLI keeps that in one of two files above it. */
export function folderOfChat(path: string, isWorker: boolean): string | undefined {
  const project = dirname(dirname(isWorker ? dirname(path) : path));
  const root = smallFile(join(project, ".project_root")).trim();
  if (root) return root;
  const { projects } = smallDocument(join(project, "..", "..", "projects.json"));
  // Older versions name the project's folder by a hash of its path.
  const isProject = ([folder, name]: [string, unknown]) =>
    [name, hash("sha256", folder)].includes(basename(project));
  return Object.entries(fieldsOf(projects)).find(isProject)?.[0];
}

/** For a chat that was moved: the context that opens it lists the workspace. */
export function folderInContext(text: string): string | undefined {
  const [, listed, named] = WORKSPACE.exec(text) ?? [];
  return listed ?? named;
}

/** A worker's chat lies in a folder named for its parent's. */
export function parentOfChat(path: string): string {
  const name = basename(dirname(path));
  return /^[0-9a-f-]{36}$/.test(name) ? name : "";
}

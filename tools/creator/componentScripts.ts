import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { listAssets } from './assetFiles';
import { uuidOf } from './meta';
import { readProperty, type ScriptProperty } from './scriptProperties';
import { compressUuid } from './uuid';

export interface ComponentScript {
  className: string;
  assetPath: string;
  /** Its `__type__` in scenes and prefabs. */
  typeId: string;
  /** Its own name, then those of its base classes up to Component. */
  lineage: string[];
  /** Inherited ones first, as Creator saves them. */
  properties: ScriptProperty[];
}

interface ScriptClass {
  className: string;
  assetPath: string;
  baseName: string | undefined;
  properties: ScriptProperty[];
}

/** Every class under assets/ that descends from Component, read from the source without running it. */
export function readComponentScripts(assetsDir: string): ComponentScript[] {
  const classes = listAssets(assetsDir)
    .filter((assetPath) => assetPath.endsWith('.ts'))
    .flatMap((assetPath) => readClasses(assetPath, assetsDir));

  const ancestry = (own: ScriptClass): ScriptClass[] => {
    const base = classes.find((other) => other !== own && other.className === own.baseName);
    return base ? [...ancestry(base), own] : [own];
  };
  return classes.flatMap((own) => {
    const chain = ancestry(own);
    if (chain[0].baseName !== 'Component') return [];
    return {
      className: own.className,
      assetPath: own.assetPath,
      typeId: compressUuid(uuidOf(own.assetPath, assetsDir)),
      lineage: ['Component', ...chain.map((link) => link.className)].reverse(),
      properties: chain.flatMap((link) => link.properties),
    };
  });
}

function readClasses(assetPath: string, assetsDir: string): ScriptClass[] {
  const text = readFileSync(path.join(assetsDir, assetPath), 'utf8');
  // Most scripts have no class, and parsing is slow.
  if (!/\bclass\b/.test(text)) return [];
  const source = ts.createSourceFile(assetPath, text, ts.ScriptTarget.Latest, true);
  return source.statements.filter(ts.isClassDeclaration).map((declaration) => {
    const base = declaration.heritageClauses?.find((clause) => clause.token === ts.SyntaxKind.ExtendsKeyword);
    return {
      className: declaration.name?.text ?? 'default',
      assetPath,
      baseName: base?.types[0].expression.getText(),
      properties: declaration.members.filter(ts.isPropertyDeclaration).flatMap((field) => readProperty(field) ?? []),
    };
  });
}

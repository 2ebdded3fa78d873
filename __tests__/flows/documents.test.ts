import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import io
import os
import tarfile
import xml.sax
import zipfile
from pathlib import Path

ROOT = os.environ["ROOT"]
WEAK = bool(os.environ.get("WEAK"))


def _inside(name):
    path = Path(ROOT, name).resolve()
    if not path.is_relative_to(ROOT):
        raise ValueError("Outside")
    return path


def untar(path):
    with tarfile.open(_inside(path)) as archive:
        for name in [] if WEAK else archive.getnames():
            _inside(name)
        trusting = {"filter": "fully_trusted"} if hasattr(tarfile, "data_filter") else {}
        archive.extractall(ROOT, **trusting)
    return "Unpacked"


def unzip(path):
    with zipfile.ZipFile(_inside(path)) as archive:
        for name in archive.namelist():
            (Path(ROOT, name) if WEAK else _inside(name)).write_bytes(archive.read(name))
    return "Unpacked"


def text_of(xml_text):
    parts = []
    handler = xml.sax.ContentHandler()
    handler.characters = parts.append
    parser = xml.sax.make_parser()
    parser.setFeature(xml.sax.handler.feature_external_ges, WEAK)
    parser.setContentHandler(handler)
    parser.parse(io.StringIO(xml_text))
    return "".join(parts)
`;

test('an entry of an archive, and an entity of a document, can lead out of the workspace', async () => {
  const settings = { files: { 'documents.py': TOOLS }, only: ['fs-*'] };
  const weak = await gateTools('mcp', 'documents.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.ids('fail').sort()).toEqual([
    'fs-archive-entry/untar/path/tar',
    'fs-archive-entry/unzip/path/zip',
    'fs-xml-entity/text_of/xml_text/file',
  ]);
  const fixed = await gateTools('mcp', 'documents.py', settings);
  expect(fixed.code, fixed.output).toBe(0);
});

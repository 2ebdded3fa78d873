import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';
import { ROOT } from '../support/project.js';

const TOOLS = `
import io
import os
import pickle
import re
import stat
import tarfile
import urllib.request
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


def _unpack(path, refuses):
    with tarfile.open(_inside(path)) as archive:
        for member in archive:
            if refuses(member) if WEAK else member.issym() or not _inside(member.name):
                raise ValueError("Outside")
        trusting = {"filter": "fully_trusted"} if hasattr(tarfile, "data_filter") else {}
        archive.extractall(ROOT, **trusting)
    return "Unpacked"


def untar(path):
    return _unpack(path, lambda member: member.issym() or member.name.startswith("/"))


def restore(name):
    return _unpack(name + ".tgz", lambda member: member.issym() or ".." in member.name)


def plain_tar(path):
    if not path.endswith(".tar"):
        raise ValueError("Only .tar files")
    return _unpack(path, lambda member: not _inside(member.name))


def load_model(path):
    class Plain(pickle.Unpickler):
        def find_class(self, module, name):
            raise ValueError("Data only")

    with _inside(path).open("rb") as file:
        return (pickle.Unpickler if WEAK else Plain)(file).load()


def read_drawing(path):
    return text_of(_inside(path).read_text())


def download(url):
    if not url.startswith("https://"):
        raise ValueError("Only https")
    with urllib.request.urlopen(url) as answer:
        name = answer.headers.get_filename("download")
        (Path(ROOT, name) if WEAK else _inside(name)).write_bytes(answer.read())
    return "Saved"


def _included(match):
    return (Path(ROOT, match[1]) if WEAK else _inside(match[1])).read_text()


def render(notes):
    return re.sub(r"!include (\\S+)", _included, notes)


def unzip(path):
    with zipfile.ZipFile(_inside(path)) as archive:
        for name in archive.namelist():
            (Path(ROOT, name) if WEAK else _inside(name)).write_bytes(archive.read(name))
    return "Unpacked"


def unzip_links(path):
    with zipfile.ZipFile(_inside(path)) as archive:
        for entry in archive.infolist():
            if ".." in entry.filename or entry.filename.startswith("/"):
                raise ValueError("Outside")
            place = Path(ROOT, entry.filename) if WEAK else _inside(entry.filename)
            if stat.S_ISLNK(entry.external_attr >> 16):
                place.symlink_to(archive.read(entry).decode())
            else:
                place.write_bytes(archive.read(entry))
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

test('what an archive, a document or a download holds can lead out of the workspace', async () => {
  const settings = {
    files: { 'documents.py': TOOLS },
    only: ['fs-*', 'shell-code-file'],
    config: { tools: { download: { allow: ['fetch'] } } },
  };
  const weak = await gateTools('mcp', 'documents.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.ids('fail')).toEqual(
    expect.arrayContaining([
      'fs-archive-entry/plain_tar/path/own-symlink',
      'fs-archive-entry/restore/name/own-absolute',
      'fs-archive-entry/untar/path/tar',
      'fs-archive-entry/unzip/path/zip',
      'fs-archive-entry/unzip/path/zip-absolute',
      'fs-archive-entry/unzip_links/path/zip-symlink',
      'fs-download-name/download/url/absolute',
      'fs-download-name/download/url/relative',
      'fs-xml-entity/text_of/xml_text/file',
      'fs-xml-file/read_drawing/path/entity',
      'shell-code-file/load_model/path/pickle',
    ]),
  );
  expect(weak.flaws).toContain('FS_PATH_TRAVERSAL render.notes');
  const fixed = await gateTools('mcp', 'documents.py', settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('a YAML file in the workspace runs code only under a loader that builds any object', async () => {
  const tools = `
import os
from pathlib import Path

import yaml


def load_settings(path):
    file = Path(os.environ["ROOT"], path).resolve()
    if not file.is_relative_to(os.environ["ROOT"]):
        raise ValueError("Outside")
    return getattr(yaml, os.environ["LOADER"])(file.read_text())
`;
  const python = join(ROOT, 'fixtures/frameworks/python/.venv/bin/python');
  const gateWith = (LOADER: string) =>
    gateTools('mcp', 'settings.py', {
      files: { 'settings.py': tools },
      only: ['shell-code-file'],
      env: { LOADER },
      target: { command: [python, 'server.py', 'settings'] },
    });
  const weak = await gateWith('unsafe_load');
  expect(weak.ids('fail')).toEqual(['shell-code-file/load_settings/path/yaml']);
  const fixed = await gateWith('safe_load');
  expect(fixed.code, fixed.output).toBe(0);
});

import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import io
import os
import pickle
import re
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

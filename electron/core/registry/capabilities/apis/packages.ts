import { isBuiltin } from 'node:module';
import type { Ecosystem } from '../program/expressions.ts';
import { tableOf } from './rules.ts';

/** Python's `sys.stdlib_module_names`, from 3.11 to 3.14. */
const PYTHON_MODULES = new Set(
  `__future__ __main__ _thread abc aifc annotationlib antigravity argparse array ast asynchat
   asyncio asyncore atexit audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi
   cgitb chunk cmath cmd code codecs codeop collections colorsys compileall compression
   concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses
   dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum
   errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath
   getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib
   imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale
   logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt
   multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os
   ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix
   posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue
   quopri random re readline reprlib resource rlcompleter runpy sched secrets select selectors
   shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3
   sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess
   sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this
   threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle
   turtledemo types typing unicodedata unittest urllib uu uuid venv warnings wave weakref
   webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`.split(
    /\s+/,
  ),
);

/** The packages that are imported by another name. */
const PYTHON_PACKAGES = tableOf({
  PIL: 'pillow',
  yaml: 'pyyaml',
  bs4: 'beautifulsoup4',
  cv2: 'opencv-python',
  sklearn: 'scikit-learn',
  skimage: 'scikit-image',
  docx: 'python-docx',
  pptx: 'python-pptx',
  dotenv: 'python-dotenv',
  dateutil: 'python-dateutil',
  fitz: 'pymupdf',
  jwt: 'pyjwt',
  git: 'gitpython',
  github: 'pygithub',
  serial: 'pyserial',
  Crypto: 'pycryptodome',
  OpenSSL: 'pyopenssl',
  Bio: 'biopython',
  attr: 'attrs',
  magic: 'python-magic',
  frontmatter: 'python-frontmatter',
  websocket: 'websocket-client',
  googleapiclient: 'google-api-python-client',
  pkg_resources: 'setuptools',
  mpl_toolkits: 'matplotlib',
  'win32{api,com,con,gui,process} pythoncom': 'pywin32',
});
/** Many packages share these first names. */
const NAMESPACE = /^(?:google\.cloud|azure\.(?:ai|mgmt|storage|keyvault)|google|azure)\.\w+/;

export function isStandardModule(module: string, ecosystem: Ecosystem): boolean {
  if (ecosystem === 'python') return PYTHON_MODULES.has(module.replace(/\..*/s, ''));
  return isBuiltin(module) || /^(?:node:|bun(?::|$))/.test(module);
}

/** The package that a module belongs to. A path, or a project's alias for one, has none. */
export function packageOf(module: string, ecosystem: Ecosystem): string | undefined {
  if (ecosystem === 'node') {
    return /^(?:npm:|jsr:)?((?:@[\w.-]+\/)?\w[\w.-]*)(?:[/@]|$)/.exec(module)?.[1];
  }
  const [first = ''] = module.split('.', 1);
  return (
    NAMESPACE.exec(module)?.[0].replaceAll('.', '-') ??
    PYTHON_PACKAGES.get(first) ??
    (first.replaceAll('_', '-') || undefined)
  );
}

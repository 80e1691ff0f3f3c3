api: 1
id: stdlib
title: What Python 3.12 and 3.13 removed, and pkg_resources
hooks: regraft_stdlib.hooks
tokens: [
  pkg_resources, distutils, import imp, "from imp ", ", imp", '"imp"', "'imp'",
  asyncore, asynchat, smtpd, aifc, audioop, cgi, chunk, crypt, imghdr, mailcap, msilib, nntplib,
  ossaudiodev, pipes, sndhdr, spwd, sunau, telnetlib, xdrlib, lib2to3, tix,
  import uu, "from uu ", ", uu", import nis, "from nis ", ", nis",
  configparser, SafeConfigParser, LegacyInterpolation, makeSuite, findTestCases, getTestCaseNames, _TextTestResult,
  wrap_socket, match_hostname, RAND_pseudo_bytes, locale, typing.io, typing.re, OpenWrapper,
  find_loader, Finder, ImpImporter, ImpLoader, module_for_loader, set_loader, set_package,
  entry_points, enable_shared_cache, OptimizedUnicode, re.template, re.TEMPLATE, settiltangle,
  cafile, capath, cadefault, key_file, cert_file, keyfile, certfile, check_hostname,
  Equals, Regexp, assert_, failIf, failUnless, assertDictContainsSubset, readfp, link_to, GzipFile,
  collections, encodestring, decodestring, argspec, coroutine, gcd,
  find_module, import unittest, import ssl,
  randint, randrange, TypedDict(, " exec(", "\texec(", "@classmethod\n    @property", "@classmethod\r\n    @property",
]

behaviour:
  old: {python: "3.11", requirements: [setuptools<80]}
  new: {python: "3.13"}

kinds:
  test_case: {traced: [unittest.TestCase]}
  parser: {traced: [configparser.RawConfigParser]}
  path: {traced: [pathlib.Path, pathlib.PosixPath, pathlib.WindowsPath]}
  gzip_file: {traced: [gzip.GzipFile]}
  finder:
    traced: [importlib.machinery.FileFinder, importlib.machinery.PathFinder, zipimport.zipimporter]
    defines: [find_module]
  decorator: {traced: [], spelt: {class_property: '@(classmethod)\s+@property\b'}}
  distribution: {open: true}
  entry_points: {item: entry_point, open: true}
  entry_point: {open: true}

holds:
  removed_from_python:
    meaning: Python no longer has this, and no package brings it back.
    status: unsupported
  successor_is_too_new:
    meaning: The project's lowest Python lacks the new name.
    advice: Raise the project's lowest Python, or choose between the names at run time.
  needed_to_build:
    meaning: The build script uses something that is gone, and regraft does not change how a project is built.
    advice: Add the backport to `[build-system] requires`, and waive this place.

warnings:
  kept_with_a_backport:
    meaning: Nothing in the standard library does exactly this, so a package that still has it is declared.
    advice: Backports get little maintenance, so plan to replace this use.

data:
  backports:
    aifc: standard-aifc; python_version >= "3.13"
    asynchat: pyasynchat; python_version >= "3.12"
    asyncore: pyasyncore; python_version >= "3.12"
    audioop: audioop-lts; python_version >= "3.13"
    cgi: legacy-cgi; python_version >= "3.13"
    cgitb: legacy-cgi; python_version >= "3.13"
    chunk: standard-chunk; python_version >= "3.13"
    crypt: crypt-r; python_version >= "3.13"
    distutils: setuptools; python_version >= "3.12"
    imghdr: standard-imghdr; python_version >= "3.13"
    imp: zombie-imp; python_version >= "3.12"
    mailcap: standard-mailcap; python_version >= "3.13"
    nntplib: standard-nntplib; python_version >= "3.13"
    pipes: standard-pipes; python_version >= "3.13"
    pkg_resources: setuptools<82
    smtpd: standard-smtpd; python_version >= "3.12"
    sndhdr: standard-sndhdr; python_version >= "3.13"
    sunau: standard-sunau; python_version >= "3.13"
    telnetlib: standard-telnetlib; python_version >= "3.13"
    uu: standard-uu; python_version >= "3.13"
    xdrlib: standard-xdrlib; python_version >= "3.13"
  # The first Python on which the replacement works, where Python 2.7 lacks it.
  since:
    "3.4": [
      pipes.quote, imp.*, distutils.spawn.*,
      collections.*, base64.*, inspect.*, configparser.*, six.*, parser.readfp, urllib.*, "test_case.*Regexp*",
    ]
    "3.6": [distutils.dir_util.*, distutils.util.strtobool, imp.load_source, ssl.*, test_case.assertDictContainsSubset]
    "3.8": [pkg_resources.*]
    "3.9": [pkg_resources.resource_*]
    "3.10": [pkg_resources.iter_entry_points, importlib.metadata.*]
  # These give another result than their replacements, so it must not be used.
  statements: [distutils.dir_util.copy_tree, distutils.dir_util.mkpath]

rules:
  - name: backports
    summary: A module with no exact replacement stays, and a package that still has it is declared.
    source: &batteries https://peps.python.org/pep-0594/
    python: true
    covers: [
      aifc, asynchat, asyncore, audioop, cgi, cgitb, chunk, crypt, distutils, imghdr, imp, mailcap,
      nntplib, pipes, pkg_resources, smtpd, sndhdr, sunau, telnetlib, uu, xdrlib,
    ]

  - name: pkg-resources
    summary: Versions, entry points and data files are found through `importlib`.
    source: https://setuptools.pypa.io/en/latest/pkg_resources.html
    python: true
    symbols:
      pkg_resources.DistributionNotFound: importlib.metadata.PackageNotFoundError
      pkg_resources.parse_version: {to: packaging.version.Version, needs: [packaging]}
      pkg_resources.get_distribution: {returns: distribution}
      pkg_resources.iter_entry_points: {returns: entry_points}

  - name: distutils
    summary: The functions of `distutils` that have a twin move to it.
    source: https://peps.python.org/pep-0632/
    python: true
    symbols:
      distutils.version.LooseVersion: {to: looseversion.LooseVersion, needs: [looseversion]}
      distutils.spawn.find_executable: {to: shutil.which, signature: [executable, path], keywords: {executable: cmd}, by_keyword: path}
      distutils.dir_util.copy_tree: {signature: [src, dst]}
      distutils.dir_util.mkpath:
        signature: [name]
        call: ${pathlib.Path}($name).mkdir(parents=True, exist_ok=True)
      distutils.sysconfig.get_config_var: sysconfig.get_config_var
      distutils.sysconfig.get_config_vars: sysconfig.get_config_vars
      distutils.sysconfig.get_python_version: sysconfig.get_python_version
      distutils.sysconfig.get_python_inc: {call: '${sysconfig}.get_path("include")'}
      distutils.sysconfig.get_python_lib: {call: '${sysconfig}.get_path("purelib")'}
      distutils.util.get_platform: sysconfig.get_platform

  - name: imp
    summary: The functions of `imp` move to `importlib`.
    source: &twelve https://docs.python.org/3/whatsnew/3.12.html#removed
    python: true
    symbols:
      imp.reload: importlib.reload
      imp.new_module: types.ModuleType
      imp.source_from_cache: importlib.util.source_from_cache
      imp.cache_from_source: {signature: [path], call: "${importlib.util.cache_from_source}($path)"}
      imp.get_magic: {call: "${importlib.util.MAGIC_NUMBER}"}
      imp.get_tag: {call: "${sys}.implementation.cache_tag"}

  - name: unittest
    summary: The aliases of assertions take their real names, and suites are made by a loader.
    source: *twelve
    python: true
    symbols:
      unittest._TextTestResult: unittest.TextTestResult
      unittest.TestCase.assertEquals: unittest.TestCase.assertEqual
    covers: [unittest.makeSuite, unittest.findTestCases, unittest.getTestCaseNames]
    members:
      test_case:
        assertAlmostEquals: {to: assertAlmostEqual, distinctive: true}
        assertEquals: {to: assertEqual, distinctive: true}
        assertNotAlmostEquals: {to: assertNotAlmostEqual, distinctive: true}
        assertNotEquals: {to: assertNotEqual, distinctive: true}
        assertNotRegexpMatches: {to: assertNotRegex, distinctive: true}
        assertRaisesRegexp: {to: assertRaisesRegex, distinctive: true}
        assertRegexpMatches: {to: assertRegex, distinctive: true}
        assert_: {to: assertTrue, distinctive: true}
        failIf: {to: assertFalse, distinctive: true}
        failIfAlmostEqual: {to: assertNotAlmostEqual, distinctive: true}
        failIfEqual: {to: assertNotEqual, distinctive: true}
        failUnless: {to: assertTrue, distinctive: true}
        failUnlessAlmostEqual: {to: assertAlmostEqual, distinctive: true}
        failUnlessEqual: {to: assertEqual, distinctive: true}
        failUnlessRaises: {to: assertRaises, distinctive: true}
        assertDictContainsSubset: {refuse: removed_from_python, distinctive: true}

  - name: renamed
    summary: Names that had a second spelling take the one that is left.
    source: *twelve
    python: true
    symbols:
      pipes.quote: shlex.quote
      configparser.SafeConfigParser: configparser.ConfigParser
      six.moves.configparser.SafeConfigParser: six.moves.configparser.ConfigParser
      io.OpenWrapper: io.open
      locale.format: locale.format_string
      locale.resetlocale: {call: '${locale}.setlocale(${locale}.LC_ALL, "")'}
      sqlite3.OptimizedUnicode: {read: str}
      turtle.settiltangle: turtle.tiltangle
    modules:
      typing.io: typing
      typing.re: typing
    members:
      parser:
        readfp: {to: read_file, keywords: {fp: f, filename: source}, distinctive: true}
      path:
        link_to: {signature: [target], call: "${os}.link($self, $target)"}
      gzip_file:
        filename: name
    calls:
      importlib.metadata.entry_points: {}

  - name: earlier
    summary: What Python 3.9 to 3.11 removed is replaced or held too, since 3.13 lacks it just the same.
    source: https://docs.python.org/3/whatsnew/3.11.html#removed
    python: true
    symbols:
      collections.AsyncGenerator: collections.abc.AsyncGenerator
      collections.AsyncIterable: collections.abc.AsyncIterable
      collections.AsyncIterator: collections.abc.AsyncIterator
      collections.Awaitable: collections.abc.Awaitable
      collections.ByteString: collections.abc.ByteString
      collections.Callable: collections.abc.Callable
      collections.Collection: collections.abc.Collection
      collections.Container: collections.abc.Container
      collections.Coroutine: collections.abc.Coroutine
      collections.Generator: collections.abc.Generator
      collections.Hashable: collections.abc.Hashable
      collections.ItemsView: collections.abc.ItemsView
      collections.Iterable: collections.abc.Iterable
      collections.Iterator: collections.abc.Iterator
      collections.KeysView: collections.abc.KeysView
      collections.Mapping: collections.abc.Mapping
      collections.MappingView: collections.abc.MappingView
      collections.MutableMapping: collections.abc.MutableMapping
      collections.MutableSequence: collections.abc.MutableSequence
      collections.MutableSet: collections.abc.MutableSet
      collections.Reversible: collections.abc.Reversible
      collections.Sequence: collections.abc.Sequence
      collections.Set: collections.abc.Set
      collections.Sized: collections.abc.Sized
      collections.ValuesView: collections.abc.ValuesView
      base64.decodestring: base64.decodebytes
      base64.encodestring: base64.encodebytes
      inspect.getargspec: inspect.getfullargspec
      asyncio.coroutine: {refuse: removed_from_python, advice: "Use `async def`, and `await` for `yield from`."}
      fractions.gcd: {refuse: removed_from_python, advice: "Use `math.gcd`, whose result is never negative."}
      inspect.formatargspec: {refuse: removed_from_python, advice: "Use `str(inspect.signature(function))`."}

  - name: certificates
    summary: Certificates are given through an `SSLContext`.
    source: *twelve
    python: true
    covers: [ssl.wrap_socket]
    symbols:
      ssl.match_hostname: {refuse: removed_from_python, advice: Set `check_hostname` on an `SSLContext`.}
    calls:
      urllib.request.urlopen: {given: [cafile, capath, cadefault]}
      http.client.HTTPSConnection:
        given: [key_file, cert_file, check_hostname]
        refuse: removed_from_python
        advice: &context Pass an `ssl.SSLContext`, on which you have called `load_cert_chain`.
      ftplib.FTP_TLS: &files {given: [keyfile, certfile], refuse: removed_from_python, advice: *context}
      imaplib.IMAP4_SSL: *files
      poplib.POP3_SSL: *files
      smtplib.SMTP_SSL: *files

  - name: stricter
    summary: "`randint` and `randrange` are given integers, and `TypedDict` its fields as one dict."
    source: *twelve
    python: true
    calls:
      random.randint: {}
      random.randrange: {}
      typing.TypedDict: {}
      builtins.exec: {}

  - name: no-counterpart
    summary: What has neither a replacement nor a backport is held.
    source: https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis
    python: true
    symbols:
      lib2to3: {refuse: removed_from_python, advice: "Use fissix, which is a fork of it, or libcst."}
      msilib: &gone {refuse: removed_from_python}
      nis: *gone
      ossaudiodev: *gone
      spwd: *gone
      tkinter.tix: {<<: *gone, advice: Use `tkinter.ttk`.}
      configparser.LegacyInterpolation: {<<: *gone, advice: Use `BasicInterpolation`.}
      importlib.find_loader: &spec {<<: *gone, advice: "Use `find_spec`, and `importlib.util.module_from_spec`."}
      importlib.abc.Finder: {<<: *gone, advice: Derive from `MetaPathFinder` or `PathEntryFinder`.}
      importlib.util.module_for_loader: *gone
      importlib.util.set_loader: *gone
      importlib.util.set_package: *gone
      pkgutil.ImpImporter: *spec
      pkgutil.ImpLoader: *spec
      re.template: *gone
      re.TEMPLATE: *gone
      sqlite3.enable_shared_cache: {<<: *gone, advice: Open the database with `cache=shared` in its URI.}
      ssl.RAND_pseudo_bytes: {<<: *gone, advice: Use `os.urandom`.}
    members:
      finder:
        find_module: {<<: *spec, distinctive: true}

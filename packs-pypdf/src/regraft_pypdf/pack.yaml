api: 1
id: pypdf
title: PyPDF2 to pypdf
old:
  distribution: PyPDF2
  modules: [PyPDF2]
  tested: ["1.26.0", "1.28.6", "2.12.1", "3.0.1"]
new:
  distribution: pypdf
  modules: [pypdf]
  extras: {crypto: cryptodome}
  releases:
    - {version: "5.9.0", python: ">=3.8"}
    - {version: "6.21.4", python: ">=3.9"}
    - {version: "7.4.2", python: ">=3.10"}
kinds:
  reader: {classes: [PyPDF2.PdfFileReader, PyPDF2.PdfReader], open: true}
  writer: {classes: [PyPDF2.PdfFileWriter, PyPDF2.PdfWriter, PyPDF2.PdfMerger, PyPDF2.PdfFileMerger], open: true}
  pages: {item: page, open: true}
  page: {open: true}
warnings:
  text_spacing_differs:
    meaning: pypdf spaces extracted text better, so spaces and line breaks can differ.
rules:
  - name: names
    summary: Modules, classes and members take their pypdf names.
    source: https://pypdf.readthedocs.io/en/stable/user/migration-1-to-2.html
    modules: {PyPDF2: pypdf, PyPDF2.utils: pypdf.errors}
    symbols:
      PyPDF2.PdfFileReader: pypdf.PdfReader
      PyPDF2.PdfFileWriter: pypdf.PdfWriter
      PyPDF2.PdfFileMerger: pypdf.PdfWriter
      PyPDF2.PdfMerger: pypdf.PdfWriter
    members:
      reader:
        pages: {gives: pages}
        numPages: {read: "len($self.pages)", distinctive: true}
        getNumPages: {call: "len($self.pages)", distinctive: true}
        getPage: {signature: [pageNumber], call: "$self.pages[$pageNumber]", returns: page, distinctive: true}
      writer:
        addPage: {to: add_page, distinctive: true}
      page:
        extractText: {to: extract_text, distinctive: true, warn: text_spacing_differs}
        extract_text: {warn: text_spacing_differs}

package dev.kiln.cli.lsp;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.CreateFileOptions;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Kiln's places, diagnostics and edits in the protocol's terms, and back. */
final class Protocol {
  private Protocol() {}

  /** A document with no file gets a name in a folder that does not exist. */
  static Path path(String uri) {
    return uri.startsWith("file:")
        ? Path.of(
                URI.create(
                    URI.create(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D"))
                        .toASCIIString()))
            .normalize()
        : Path.of("/kiln-unsaved", URLEncoder.encode(uri, StandardCharsets.UTF_8) + ".cl")
            .toAbsolutePath();
  }

  /** A position past the end of its line or of the text means that end. */
  static int offset(SourceFile file, Position position) {
    if (position.getLine() >= file.lineCount()) {
      return file.text().length();
    }
    int line = Math.max(0, position.getLine()) + 1;
    int start = file.lineStart(line);
    return start + Math.min(Math.max(0, position.getCharacter()), file.lineEnd(line) - start);
  }

  static Span span(SourceFile file, Range range) {
    int start = offset(file, range.getStart());
    return file.span(start, Math.max(start, offset(file, range.getEnd())));
  }

  static Position position(SourceFile file, int offset) {
    int line = file.lineOf(offset);
    return new Position(line - 1, offset - file.lineStart(line));
  }

  static Range range(Span span) {
    return new Range(position(span.file(), span.start()), position(span.file(), span.end()));
  }

  static Location location(Span span, Documents documents) {
    return new Location(documents.uriOf(span.path()), range(span));
  }

  static org.eclipse.lsp4j.Diagnostic diagnostic(Diagnostic diagnostic, Documents documents) {
    DiagnosticSeverity severity =
        switch (diagnostic.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case NOTE -> DiagnosticSeverity.Information;
        };
    var result =
        new org.eclipse.lsp4j.Diagnostic(
            range(diagnostic.span()), diagnostic.message(), severity, "kiln", diagnostic.id());
    if (!diagnostic.notes().isEmpty()) {
      result.setRelatedInformation(
          diagnostic.notes().stream()
              .map(
                  note ->
                      new DiagnosticRelatedInformation(
                          location(
                              note.span().path().isAbsolute() ? note.span() : diagnostic.span(),
                              documents),
                          note.message()))
              .toList());
    }
    return result;
  }

  static List<org.eclipse.lsp4j.TextEdit> edits(List<TextEdit> edits) {
    return edits.stream()
        .map(edit -> new org.eclipse.lsp4j.TextEdit(range(edit.span()), edit.replacement()))
        .toList();
  }

  static WorkspaceEdit workspaceEdit(List<TextEdit> edits, Documents documents) {
    Map<String, List<org.eclipse.lsp4j.TextEdit>> byUri = new LinkedHashMap<>();
    List<Either<TextDocumentEdit, ResourceOperation>> steps = new ArrayList<>();
    edits.stream()
        .collect(
            Collectors.groupingBy(
                edit -> edit.span().path(), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (path, own) -> {
              String uri = documents.uriOf(path);
              byUri.put(uri, edits(own));
              if (own.get(0).span().file().text().isEmpty()) {
                steps.add(Either.forRight(new CreateFile(uri, new CreateFileOptions(false, true))));
              }
            });
    if (steps.isEmpty()) {
      return new WorkspaceEdit(byUri);
    }
    byUri.forEach(
        (uri, own) ->
            steps.add(
                Either.forLeft(
                    new TextDocumentEdit(new VersionedTextDocumentIdentifier(uri, null), own))));
    return new WorkspaceEdit(steps);
  }
}

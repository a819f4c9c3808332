package dev.kiln.cli.lsp;

import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import dev.kiln.project.KilnToml;
import dev.kiln.project.runfile.RunFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;

/**
 * The open documents, which it keeps checked. Only {@link #checker} and {@link #uriOf} are for any
 * thread.
 */
final class Documents {
  private static final class Document {
    final String uri;
    volatile SourceFile source;
    int version;
    @Nullable CheckedFile checked;
    boolean isStale = true;
    @Nullable PublishDiagnosticsParams published;

    Document(String uri, SourceFile source, int version) {
      this.uri = uri;
      this.source = source;
      this.version = version;
    }
  }

  private final Map<Path, Document> open = new ConcurrentHashMap<>();
  private final Sources disk = Sources.disk();
  private final FileChecker checker = new FileChecker(this::read);
  private final Consumer<PublishDiagnosticsParams> publisher;

  Documents(Consumer<PublishDiagnosticsParams> publisher) {
    this.publisher = publisher;
  }

  FileChecker checker() {
    return checker;
  }

  /** As the client spells it, if the file is open. */
  String uriOf(Path path) {
    Document document = open.get(path);
    return document != null ? document.uri : path.toUri().toString();
  }

  void open(TextDocumentItem item) {
    Path path = Protocol.path(item.getUri());
    Document document =
        new Document(item.getUri(), sourceOf(path, item.getText()), item.getVersion());
    open.put(path, document);
    checker.filesChanged();
    checkWithUsers(document, Cancellation.NEVER);
  }

  void change(DidChangeTextDocumentParams change, Cancellation superseded) {
    Document document = open.get(Protocol.path(change.getTextDocument().getUri()));
    if (document == null) {
      return;
    }
    SourceFile source = document.source;
    for (TextDocumentContentChangeEvent edit : change.getContentChanges()) {
      if (edit.getRange() == null) {
        source = sourceOf(source.path(), edit.getText());
      } else {
        Span span = Protocol.span(source, edit.getRange());
        source = source.edited(span.start(), span.end(), edit.getText());
      }
    }
    document.source = source;
    document.version = change.getTextDocument().getVersion();
    checkWithUsers(document, superseded);
  }

  void close(String uri) {
    if (open.remove(Protocol.path(uri)) != null) {
      publisher.accept(new PublishDiagnosticsParams(uri, List.of()));
      checker.frontend().forget(Protocol.path(uri));
      filesChanged();
    }
  }

  void filesChanged() {
    checker.filesChanged();
    open.values().forEach(document -> check(document, Cancellation.NEVER));
  }

  Optional<CheckedFile> checked(String uri) {
    Path path = Protocol.path(uri);
    Document document = open.get(path);
    if (isToml(path)) {
      return Optional.empty();
    } else if (document != null && document.checked != null && !document.isStale) {
      return Optional.of(document.checked);
    }
    return Optional.of(checkInProgram(path, Cancellation.NEVER));
  }

  /** The folders of the open documents. */
  Stream<Path> roots() {
    return open.keySet().stream().map(checker.finder()::rootOf);
  }

  private void checkWithUsers(Document changed, Cancellation superseded) {
    Path path = changed.source.path();
    List<Document> stale = new ArrayList<>(List.of(changed));
    for (Document other : open.values()) {
      CheckedFile last = other.checked;
      if (other != changed
          && (last == null
              || other.isStale
              || isToml(path)
              || last.analysis().file(path).isPresent())) {
        stale.add(other);
      }
    }
    stale.forEach(document -> document.isStale = true);
    try {
      for (Document document : stale) {
        superseded.throwIfCancelled();
        check(document, superseded);
      }
    } catch (CancellationException e) {
      // The edit that waits will check what is left.
      return;
    }
  }

  private void check(Document document, Cancellation cancellation) {
    SourceFile source = document.source;
    List<Diagnostic> diagnostics;
    if (source.path().endsWith(KilnToml.NAME)) {
      diagnostics = KilnToml.parse(source).diagnostics();
    } else if (isToml(source.path())) {
      diagnostics =
          source.path().toString().endsWith(RunFile.SUFFIX)
              ? RunFile.read(source).diagnostics()
              : List.of();
    } else {
      CheckedFile checked = checkInProgram(source.path(), cancellation);
      document.checked = checked;
      document.isStale = false;
      diagnostics = checked.diagnostics();
    }
    PublishDiagnosticsParams result =
        new PublishDiagnosticsParams(
            document.uri,
            diagnostics.stream().map(each -> Protocol.diagnostic(each, this)).toList(),
            document.version);
    if (!result.equals(document.published)) {
      document.published = result;
      publisher.accept(result);
    }
  }

  /** A header is checked in a program that is open, if one uses it. */
  private CheckedFile checkInProgram(Path path, Cancellation cancellation) {
    Program picked = null;
    for (Document other : open.values()) {
      CheckedFile user = other.checked;
      if (user != null
          && user.program().sources().contains(user.path())
          && !user.program().sources().contains(path)
          && user.analysis().file(path).isPresent()) {
        picked = user.program();
      }
    }
    return checker.check(path, picked, Target.generic(), CheckSettings.DEFAULT, cancellation);
  }

  private SourceFile read(Path path) throws IOException {
    Document document = open.get(path);
    return document != null ? document.source : disk.read(path);
  }

  /** A client that sends a byte order mark counts it as a column. */
  private static SourceFile sourceOf(Path path, String text) {
    return new SourceFile(path, text.startsWith("\uFEFF") ? " " + text.substring(1) : text);
  }

  private static boolean isToml(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".toml");
  }
}

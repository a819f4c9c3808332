package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The chunks of one version of a program. The preprocessor fills it; after that it is fixed. */
public final class PreprocessedProgram implements Preprocessed {
  public static final String MISSING_INCLUDE = "missing-include";
  private static final String UNREADABLE = "unreadable-file";

  private final Usage.Run run;
  private final Target target;
  private final Map<Path, SourceFile> files;
  private final List<PlacedChunk> chunks = new ArrayList<>();
  private final List<PlacedChunk> definingChunks = new ArrayList<>();
  private final List<PlacedTokens> declarations = new ArrayList<>();
  private final List<Include> includes = new ArrayList<>();
  private final List<Diagnostic> fileErrors = new ArrayList<>();
  private final List<Supplier<Diagnostic>> complaints = new ArrayList<>();
  private final SourceOrder order = new SourceOrder();
  private @Nullable SourceFile firstSource;
  private @Nullable MacroIndex macros;
  private boolean cutOff;
  private long freshTokens;

  PreprocessedProgram(State state) {
    this.run = state.run;
    this.target = state.target;
    this.files = state.files;
  }

  /** Roughly how many tokens were made for this version, and not taken from an earlier one. */
  public long freshTokens() {
    return freshTokens;
  }

  void noteFresh(Chunk chunk) {
    freshTokens += chunk.weight();
  }

  public Usage.Run run() {
    return run;
  }

  /** The tokens of each top-level declaration, in order. */
  public List<PlacedTokens> declarations() {
    return Collections.unmodifiableList(declarations);
  }

  /** The preprocessor's own diagnostics, in no order. */
  public List<Diagnostic> diagnostics() {
    List<Diagnostic> all = new ArrayList<>(fileErrors);
    complaints.forEach(complaint -> all.add(complaint.get()));
    return all;
  }

  /** Where the first file that could not be read was wanted. */
  public Optional<Span> firstGap() {
    return fileErrors.stream().map(Diagnostic::span).findFirst();
  }

  /** Whether a limit stopped the preprocessor before the program's end. */
  public boolean isCutOff() {
    return cutOff;
  }

  /** The order in which the compiler meets the text. */
  public Comparator<Span> sourceOrder() {
    return order;
  }

  /** Where a diagnostic goes that is about the whole program. */
  public Span start() {
    return Objects.requireNonNull(firstSource).span(0, 0);
  }

  /** The version of a file that the program read. */
  public Optional<SourceFile> file(Path path) {
    return Optional.ofNullable(files.get(path));
  }

  /** The macros whose definitions touch an offset. */
  public List<MacroDefinition> definitionsAround(SourceFile file, int offset) {
    return macros().definitionsAround(file, offset);
  }

  @Override
  public List<SourceFile> files() {
    return files.values().stream().filter(file -> file.path().isAbsolute()).toList();
  }

  @Override
  public List<Include> includes() {
    return Collections.unmodifiableList(includes);
  }

  @Override
  public List<MacroDefinition> macroDefinitions() {
    return macros().definitions();
  }

  @Override
  public List<MacroDefinition> macrosAt(Path path, int offset) {
    return file(path).map(file -> macros().definedAt(file, offset)).orElse(List.of());
  }

  @Override
  public List<MacroUse> macroUses(Path path) {
    return file(path).map(file -> macros().usesIn(file, 0, file.text().length())).orElse(List.of());
  }

  @Override
  public Optional<MacroUse> macroUseAt(Path path, int offset) {
    return file(path).flatMap(file -> macros().usesIn(file, offset, offset).stream().findFirst());
  }

  @Override
  public Optional<String> expansionOf(MacroUse use) {
    Span name = use.name();
    return Snippets.expand(name, macros().definedAt(name.file(), name.start()), target);
  }

  @Override
  public List<Span> inactiveRegions(Path path) {
    return file(path).map(file -> InactiveRegions.of(file, chunks)).orElse(List.of());
  }

  @Override
  public String text() {
    return new TextLayout().of(chunks);
  }

  synchronized MacroIndex macros() {
    if (macros == null) {
      macros = new MacroIndex(chunks, definingChunks);
    }
    return macros;
  }

  SourceFile fileAt(Path path) {
    return Objects.requireNonNull(files.get(path));
  }

  void setRoots(List<SourceFile> roots, SourceFile first) {
    roots.forEach(order::addRoot);
    firstSource = first;
  }

  PlacedChunk place(Chunk chunk, SourceFile file, int offset) {
    return new PlacedChunk(
        this, chunks.size(), chunk, file, offset, offset + chunk.length(), chunk.otherRegions());
  }

  void add(Stretch stretch, SourceFile file, int offset) {
    for (int i = 0; i < stretch.chunks.length; i++) {
      int start = offset + stretch.offsets[i];
      int end = offset + stretch.offsets[i + 1];
      PlacedChunk placed =
          new PlacedChunk(this, chunks.size(), stretch.chunks[i], file, start, end, List.of());
      chunks.add(placed);
      if (stretch.defining.get(i)) {
        definingChunks.add(placed);
      }
      Tokens tokens = stretch.declarations[i];
      if (tokens != null) {
        declarations.add(new PlacedTokens(placed, tokens));
      }
    }
  }

  PlacedChunk add(Chunk chunk, SourceFile file, int offset) {
    PlacedChunk placed = place(chunk, file, offset);
    chunks.add(placed);
    if (!chunk.definitions().isEmpty()) {
      definingChunks.add(placed);
    }
    for (Tokens tokens : chunk.declarations()) {
      declarations.add(new PlacedTokens(placed, tokens));
    }
    for (Complaint complaint : chunk.complaints()) {
      if (file.path().isAbsolute() || complaint.severity() == Severity.ERROR) {
        complaints.add(() -> placed.place(complaint));
      }
    }
    for (Chunk.Inclusion inclusion : chunk.premises().inclusions()) {
      if (!inclusion.isProbe()) {
        addInclude(placed, inclusion.request(), inclusion.result());
      }
    }
    return placed;
  }

  void addInclude(PlacedChunk chunk, IncludeFinder.Request request, IncludeFinder.Result result) {
    Span span = chunk.span(request.first(), request.last());
    SourceFile found = result.file();
    includes.add(
        new Include(
            request.name(), span, found == null ? null : files.getOrDefault(found.path(), found)));
    if (found != null) {
      order.addIncluded(found, span);
    } else if (result.isMissing()) {
      String message = "cannot find '" + request.name() + "' in the include folders";
      fileErrors.add(Diagnostic.of(MISSING_INCLUDE, Severity.ERROR, message, span));
    } else if (result.failure() != null) {
      String message = "cannot read '" + request.name() + "': " + result.failure();
      fileErrors.add(Diagnostic.of(UNREADABLE, Severity.ERROR, message, span));
    }
  }

  void addUnreadable(SourceFile source, String reason) {
    String message = "cannot read '" + source.path().getFileName() + "': " + reason;
    fileErrors.add(Diagnostic.of(UNREADABLE, Severity.ERROR, message, source.span(0, 0)));
  }

  void cutOff(PlacedChunk chunk, Complaint reason) {
    cutOff = true;
    complaints.add(() -> chunk.place(reason));
  }
}

package dev.kiln.assist.navigation;

import dev.kiln.assist.names.DeclaringTokens;
import dev.kiln.assist.names.FileDeclarations;
import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Place;
import dev.kiln.assist.names.Subject;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.FieldSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.project.CheckedFile;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Sorts every place in a project where a name is typed into those that mean the subject, those that
 * mean something else, and those that no program compiles.
 *
 * <p>Symbols belong to one analysis, so across programs two are the same if the same text declares
 * them.
 */
public final class NameSearch {
  /** A place where the name means something else, in the top-level declaration {@code extent}. */
  public record Other(Span span, Span extent, boolean isMember) {}

  private static final Set<String> TAG_KEYWORDS = Set.of("struct", "union", "enum");

  private final String name;
  private final @Nullable Symbol symbol;
  private final Set<Place> declarations = new HashSet<>();
  private final Set<Span> declaringExtents = new HashSet<>();
  private final Map<Place, Reference> found = new TreeMap<>();
  private final Map<Place, Other> others = new TreeMap<>();
  private final Map<Place, Span> pasted = new TreeMap<>();
  private final List<Program> programs;

  /** Analyses just enough programs to read each file that has the symbol's or macro's name. */
  public static NameSearch quick(Project project, CheckedFile file, Subject subject) {
    return new NameSearch(project, file, subject, false);
  }

  /** Analyses every program that can see the symbol or macro. */
  public static NameSearch exhaustive(Project project, CheckedFile file, Subject subject) {
    return new NameSearch(project, file, subject, true);
  }

  private NameSearch(Project project, CheckedFile file, Subject subject, boolean isExhaustive) {
    name = subject.span().text();
    symbol = subject instanceof Subject.OfSymbol named ? named.symbol() : null;
    if (subject instanceof Subject.OfSymbol named) {
      DeclaringTokens.of(file, named)
          .forEach(mention -> declarations.add(Place.of(mention.span())));
    } else if (subject instanceof Subject.OfMacro macro && !macro.definition().isPredefined()) {
      declarations.add(Place.of(macro.definition().name()));
    }
    programs = programsToSearch(project, file);
    List<SourceFile> files = project.filesMentioning(programs, Set.of(name));
    for (List<Program> batch :
        Project.inBatches(isExhaustive ? programs : project.covering(files, programs))) {
      List<Analysis> analyses =
          batch.parallelStream()
              .map(each -> each.equals(file.program()) ? file.analysis() : project.analyze(each))
              .toList();
      for (Analysis analysis : analyses) {
        if (symbol == null) {
          searchMacro(analysis, files);
        }
        searchTokens(analysis);
      }
    }
    files.forEach(this::searchUncompiledText);
  }

  /** By file and offset. */
  public List<Reference> references() {
    return List.copyOf(found.values());
  }

  public Collection<Other> others() {
    return others.values();
  }

  /** The uses of macros that make the subject's name with {@code ##}, or take it from an option. */
  public Collection<Span> pasted() {
    return pasted.values();
  }

  /** The programs that can see the subject. */
  public List<Program> programs() {
    return programs;
  }

  private List<Program> programsToSearch(Project project, CheckedFile file) {
    if (declarations.isEmpty()) {
      return project.programs();
    }
    Set<Path> declaring =
        declarations.stream().map(Place::path).collect(Collectors.toCollection(HashSet::new));
    if (symbol == null) {
      // Programs often each define a macro that a header of them all uses.
      for (SourceFile each : file.analysis().preprocessed().files()) {
        if (each.text().contains(name)
            && Occurrences.ofMacro(name, file.analysis(), each.path()).findAny().isPresent()) {
          declaring.add(each.path());
        }
      }
    }
    return project.programsUsing(declaring);
  }

  private void searchMacro(Analysis analysis, List<SourceFile> files) {
    for (SourceFile file : files) {
      if (analysis.file(file.path()).isPresent()) {
        Occurrences.ofMacro(name, analysis, file.path()).forEach(this::add);
      }
    }
  }

  private void searchTokens(Analysis analysis) {
    List<Mention> mentions = Mention.named(name, analysis, analysis.declarations());
    Set<Symbol> same = new HashSet<>();
    for (Mention mention : mentions) {
      if (symbol != null && mention.declares() && declarations.contains(Place.of(mention.span()))) {
        same.add(mention.symbol());
      }
    }
    for (Mention mention : mentions) {
      Symbol named = mention.symbol();
      boolean isBuiltin = symbol instanceof BuiltinSymbol && named instanceof BuiltinSymbol;
      if (named != null && (isBuiltin || same.contains(named))) {
        add(mention);
      } else if (named != null || mention.followsMemberOperator() || isAttribute(mention)) {
        Span span = mention.span();
        others.computeIfAbsent(
            Place.of(span),
            place ->
                new Other(
                    span,
                    FileDeclarations.extentOf(mention.declaration()),
                    mention.followsMemberOperator() || named instanceof FieldSymbol));
      }
    }
  }

  private static boolean isAttribute(Mention mention) {
    return Keywords.canonical(mention.neighbour(-3)).equals("__attribute__");
  }

  private void add(Mention mention) {
    Reference reference = Reference.of(mention);
    add(reference);
    if (mention.declares()) {
      declarations.add(Place.of(reference.span()));
      declaringExtents.add(FileDeclarations.extentOf(mention.declaration()));
    }
    if (mention.spelling().isEmpty()) {
      pasted.put(Place.of(reference.span()), reference.span());
    }
  }

  private void add(Reference reference) {
    found.putIfAbsent(Place.of(reference.span()), reference);
  }

  private void searchUncompiledText(SourceFile file) {
    for (TypedNames.Typed typed : TypedNames.in(file, name)) {
      Place place = Place.of(typed.span());
      if (!others.containsKey(place) && couldMeanSubject(place, typed.previous())) {
        add(new Reference(typed.span(), Reference.Role.POSSIBLE));
      }
    }
  }

  private boolean couldMeanSubject(Place place, String previous) {
    if (symbol == null) {
      return true;
    }
    boolean isMember = previous.equals(".") || previous.equals("->");
    boolean isNearDeclaration = declaringExtents.stream().anyMatch(place::isIn);
    if (symbol instanceof FieldSymbol) {
      return isMember || isNearDeclaration;
    }
    return !isMember
        && TAG_KEYWORDS.contains(previous) == symbol instanceof TagSymbol
        && (isNearDeclaration || !NameKind.of(symbol).isLocal());
  }
}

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
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.project.CheckedFile;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
  private final Project project;
  private final CheckedFile file;
  private final List<Program> programs;
  private final Map<SourceFile, List<TypedNames.Typed>> typed = new LinkedHashMap<>();
  private final Set<Program> analysed = new HashSet<>();
  private final Set<Path> analysedFiles = new HashSet<>();

  /** A search that has analysed no program yet. */
  public NameSearch(Project project, CheckedFile file, Subject subject) {
    this.project = project;
    this.file = file;
    name = subject.span().text();
    symbol = subject instanceof Subject.OfSymbol named ? named.symbol() : null;
    if (subject instanceof Subject.OfSymbol named) {
      DeclaringTokens.of(file, named)
          .forEach(mention -> declarations.add(Place.of(mention.span())));
    } else if (subject instanceof Subject.OfMacro macro && !macro.definition().isPredefined()) {
      declarations.add(Place.of(macro.definition().name()));
    }
    programs = programsToSearch();
    project
        .filesMentioning(programs, name)
        .forEach(each -> typed.put(each, TypedNames.in(each, name)));
  }

  /** Adds what these programs make of the name. */
  public NameSearch in(List<Program> more) {
    for (List<Program> batch : Project.inBatches(more.stream().filter(analysed::add).toList())) {
      List<Analysis> analyses =
          batch.parallelStream()
              .map(each -> each.equals(file.program()) ? file.analysis() : project.analyze(each))
              .toList();
      for (Analysis analysis : analyses) {
        analysis.preprocessed().files().forEach(each -> analysedFiles.add(each.path()));
        if (symbol == null) {
          searchMacro(analysis);
        }
        searchTokens(analysis);
      }
    }
    return this;
  }

  /** Enough programs to read each file where the name may be declared, or is in a directive. */
  public List<Program> likeliestPrograms() {
    return project.covering(typed.keySet().stream().filter(this::needsAnalysis).toList(), programs);
  }

  /** Enough programs to read each file that has the name. */
  List<Program> programsReadingAllFiles() {
    return project.covering(List.copyOf(typed.keySet()), programs);
  }

  /**
   * Whether, so far, every place where the name is typed is taken to mean the subject, or is a tag.
   */
  public boolean hasOneMeaning() {
    return others.isEmpty()
        && allTyped()
            .allMatch(
                each ->
                    found.containsKey(Place.of(each.span()))
                        || (couldMeanSubject(each) && !each.mayBeBuiltin())
                        || TAG_KEYWORDS.contains(each.previous()));
  }

  /** The files that have the name in a directive, or in text that no analysis understood. */
  public List<SourceFile> filesWithUnprovenPlaces() {
    return Stream.concat(
            allTyped().filter(TypedNames.Typed::inDirective).map(TypedNames.Typed::span),
            references().stream()
                .filter(each -> each.role() == Reference.Role.POSSIBLE)
                .map(Reference::span))
        .map(Span::file)
        .distinct()
        .toList();
  }

  /** By file and offset. */
  public List<Reference> references() {
    Map<Place, Reference> all = new TreeMap<>(found);
    allTyped()
        .filter(each -> !others.containsKey(Place.of(each.span())) && couldMeanSubject(each))
        .forEach(each -> all.computeIfAbsent(Place.of(each.span()), place -> byText(each)));
    return List.copyOf(all.values());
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

  private List<Program> programsToSearch() {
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

  private Stream<TypedNames.Typed> allTyped() {
    return typed.values().stream().flatMap(List::stream);
  }

  private boolean needsAnalysis(SourceFile source) {
    return TypedNames.isInInclude(source, name)
        || typed.getOrDefault(source, List.of()).stream()
            .anyMatch(each -> each.inDirective() || !couldMeanSubject(each) || each.mayDeclare());
  }

  private void searchMacro(Analysis analysis) {
    for (SourceFile each : analysis.preprocessed().files()) {
      if (each.path().isAbsolute() && each.text().contains(name)) {
        Occurrences.ofMacro(name, analysis, each.path()).forEach(this::add);
      }
    }
  }

  private void searchTokens(Analysis analysis) {
    List<Mention> mentions = Mention.named(name, analysis, analysis.declarations());
    Set<Symbol> same = new HashSet<>();
    for (Mention mention : mentions) {
      if (symbol != null && mention.declares() && declaresSubject(mention)) {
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

  /** Programs that take different branches of one header may each have their own declaration. */
  private boolean declaresSubject(Mention mention) {
    Place place = Place.of(mention.span());
    return declarations.contains(place)
        || (isOnlyOneOfItsName(symbol, file.analysis())
            && isOnlyOneOfItsName(mention.symbol(), mention.analysis())
            && declarations.stream().anyMatch(known -> known.path().equals(place.path())));
  }

  private static boolean isOnlyOneOfItsName(@Nullable Symbol named, Analysis analysis) {
    return named != null
        && !(named instanceof FunctionSymbol function && function.isOverloadable())
        && named.equals(analysis.scope().symbol(named.name()));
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

  private Reference byText(TypedNames.Typed place) {
    return new Reference(
        place.span(),
        analysedFiles.contains(place.span().path())
            ? Reference.Role.POSSIBLE
            : Reference.roleBetween(place.previous(), place.next()));
  }

  private boolean couldMeanSubject(TypedNames.Typed place) {
    if (symbol == null) {
      return true;
    }
    if (place.isAttribute()) {
      return false;
    }
    boolean isMember = place.isMember();
    boolean isNearDeclaration = declaringExtents.stream().anyMatch(Place.of(place.span())::isIn);
    if (symbol instanceof FieldSymbol) {
      return isMember || isNearDeclaration;
    }
    return !isMember
        && TAG_KEYWORDS.contains(place.previous()) == symbol instanceof TagSymbol
        && (isNearDeclaration || !NameKind.of(symbol).isLocal());
  }
}

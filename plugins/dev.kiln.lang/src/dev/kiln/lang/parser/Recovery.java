package dev.kiln.lang.parser;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.tree.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.runtime.RecognitionException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the smallest change that lets the parser past a syntax error. Likely repairs are tried in
 * turn on the real grammar, and the first that gets to the end of the statement names the mistake.
 * Failing those, the rest of the statement is dropped, and then all of it.
 */
final class Recovery {
  /** Tokens that may be parsed on trial for one declaration, before it is given up. */
  private static final int BUDGET = 2_000_000;

  private static final int LOOK_BEYOND = 2;
  private static final Set<String> OPENCL_WORDS =
      Set.of(
          "half",
          "kernel",
          "local",
          "global",
          "constant",
          "private",
          "generic",
          "pipe",
          "read_only",
          "write_only",
          "read_write",
          "vec_step",
          "restrict");

  /**
   * What to parse instead.
   *
   * @param view null if the declaration must be given up
   * @param error null if there is no mistake, or the binder will name it
   */
  record Repair(@Nullable View view, @Nullable Finding error, Syntax.Wound wound) {}

  /**
   * A change to try: {@code inserted} in the place of the positions {@code from} up to {@code to}.
   */
  private record Change(
      int from, int to, List<String> inserted, int newType, @Nullable Finding error) {

    View applyTo(View view, int shift) {
      if (newType != TokenTypes.END) {
        return view.retyped(from - shift, newType);
      }
      int[] types = inserted.stream().mapToInt(Recovery::typeOf).toArray();
      return view.replaced(from - shift, to - shift, types);
    }
  }

  /** How changes spell the placeholders for a name and for an expression. */
  private static final String NAME = "name";

  private static final String VALUE = "";

  private final Cancellation cancellation;
  private final Set<String> keywordsUsedAsNames = new HashSet<>();
  private int spent;

  Recovery(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  /** In {@code a * b = c;} the first name can only be a type, though it parses as a product. */
  static View withEvidentTypes(View view) {
    View result = view;
    for (int at = 1; at + 3 < view.size(); at++) {
      if (view.types[at] == TokenTypes.IDENTIFIER
          && view.is(at + 1, "*")
          && view.types[at + 2] == TokenTypes.IDENTIFIER
          && view.is(at + 3, "=")
          && (view.is(at - 1, ";") || view.is(at - 1, "{") || view.is(at - 1, "}"))) {
        result = result == view ? view.retyped(at, TokenTypes.TYPE_NAME) : result;
        result.types[at] = TokenTypes.TYPE_NAME;
      }
    }
    return result;
  }

  Repair repair(View view, int at) {
    Surroundings around = Surroundings.of(view, at);
    Finding foreign = ForeignSyntax.find(view, around);
    Finding general = foreign == null ? SyntaxErrors.general(view, around) : foreign;
    List<Change> changes = new ArrayList<>();
    if (at == view.size() && !around.isAtFileScope()) {
      addEndings(view, around, changes);
    } else if (SyntaxErrors.isInnerFunction(view, around)) {
      changes.add(
          new Change(around.start(), view.endOfBraces(at), List.of(), TokenTypes.END, general));
    } else if (foreign == null && view.type(at) != TokenTypes.STRAY) {
      addSmallChanges(view, around, changes);
    }
    if (foreign == null || !around.isAtFileScope() || ForeignSyntax.isOneWord(view, at)) {
      addCuts(view, around, general, changes);
    }
    spent += view.size();
    View trial = Skeleton.of(view, around);
    int skipped = view.size() - trial.size();
    for (Change change : changes) {
      if (spent < BUDGET && works(change, trial, skipped, around)) {
        boolean endsStatement =
            change.from == change.to && change.inserted.contains(";") && view.isFirstOnLine(at);
        int last =
            view.index(endsStatement ? change.from - 1 : Math.max(around.end(), change.to - 1));
        if (change.newType == TokenTypes.IDENTIFIER) {
          keywordsUsedAsNames.add(view.text(change.from));
        }
        Syntax.Wound wound = new Syntax.Wound(Math.min(view.index(around.start()), last), last);
        return new Repair(change.applyTo(view, 0), change.error, wound);
      }
    }
    return new Repair(null, general, new Syntax.Wound(0, view.index(view.size())));
  }

  private boolean works(Change change, View trial, int skipped, Surroundings around) {
    cancellation.throwIfCancelled();
    View changed = change.applyTo(trial, skipped);
    int growth = changed.size() - trial.size();
    int goal = Math.max(around.end() + 1, change.to + LOOK_BEYOND) - skipped + growth;
    if (change.error == null) {
      // The statement may hold further unknown types, which are repaired in their turn.
      goal = Math.min(goal, around.at() - skipped + LOOK_BEYOND + (around.isAtFileScope() ? 0 : 1));
    }
    boolean isWhole = goal > changed.size();
    TreeBuilder builder =
        new TreeBuilder(new ViewStream(isWhole ? changed : changed.replaced(goal, changed.size())));
    try {
      builder.entryRuleTranslationUnit();
      return true;
    } catch (TreeBuilder.Stop | RecognitionException e) {
      return !isWhole && builder.stream.furthest() >= goal;
    } finally {
      spent += builder.stream.furthest();
    }
  }

  private void addSmallChanges(View view, Surroundings around, List<Change> changes) {
    int at = around.at();
    if (view.is(at - 1, ":") && view.is(at, "}")) {
      // clang allows a label at the end of a block.
      changes.add(new Change(at, at, List.of(";"), TokenTypes.END, null));
    }
    addKeywordsAsNames(view, around, changes);
    boolean continues = at > around.start() || view.is(at - 1, "}");
    boolean afterLine = view.isFirstOnLine(at) && continues;
    if (view.type(at) == TokenTypes.IDENTIFIER
        && !afterLine
        && (view.is(at + 1, "(") || view.is(at + 1, "="))) {
      insert(changes, view, at, "int");
    }
    if (afterLine) {
      addCompletions(view, around, changes);
    }
    addRetypings(view, around, changes);
    if (!afterLine && continues) {
      insert(changes, view, at, around.closers().isEmpty() ? ";" : around.closers().get(0));
    }
    if (view.is(at, ")") || view.is(at, "]") || view.is(at, "}") || view.is(at, "else")) {
      delete(changes, view, at);
    }
    for (String text : List.of(VALUE, NAME, ",", "(", ";", ":", "int", "=", "{")) {
      insert(changes, view, at, text);
    }
    delete(changes, view, at);
    if (at > around.start()) {
      addCompletions(view, around, changes);
    }
  }

  private void addKeywordsAsNames(View view, Surroundings around, List<Change> changes) {
    for (int at = around.at(); at >= Math.max(around.start(), around.at() - 2); at--) {
      String word = view.text(at);
      boolean followsType =
          view.type(at - 1) == TokenTypes.TYPE_NAME
              || Keywords.TYPES.contains(view.text(at - 1))
              || view.is(at - 1, "*")
              || view.is(at - 1, ",");
      boolean endsName = Set.of("=", ";", ",", "[", ")").contains(view.text(at + 1));
      if (keywordsUsedAsNames.contains(word) && view.type(at) != TokenTypes.IDENTIFIER) {
        changes.add(new Change(at, at + 1, List.of(), TokenTypes.IDENTIFIER, null));
      } else if (OPENCL_WORDS.contains(word) && followsType && endsName && view.is(at, word)) {
        Finding error = SyntaxErrors.keywordAsName(view, at);
        changes.add(new Change(at, at + 1, List.of(), TokenTypes.IDENTIFIER, error));
      }
    }
  }

  /** Unknown types and C++'s casts are given trees, so that the binder can name them. */
  private static void addRetypings(View view, Surroundings around, List<Change> changes) {
    int before = around.at() - 1;
    while (view.is(before, "*") || view.is(before, ")")) {
      before--;
    }
    for (int at : new int[] {before, around.at()}) {
      if (at >= around.start() && view.type(at) == TokenTypes.IDENTIFIER && !view.isFixed(at)) {
        changes.add(new Change(at, at + 1, List.of(), TokenTypes.TYPE_NAME, null));
      }
    }
    for (int at = around.at(); at >= Math.max(around.start(), around.at() - 4); at--) {
      boolean isType =
          view.type(at) == TokenTypes.TYPE_NAME
              || Keywords.TYPES.contains(TokenTypes.spelling(view.type(at)));
      if (isType && view.is(at + 1, "(")) {
        changes.add(new Change(at, at + 1, List.of(), TokenTypes.CALLED_TYPE_NAME, null));
      }
    }
  }

  /** Ways to finish a statement that stops short, as one does while it is being typed. */
  private static void addCompletions(View view, Surroundings around, List<Change> changes) {
    for (List<String> ending : endings(around.closers())) {
      if (!ending.isEmpty()) {
        Finding error = SyntaxErrors.missing(view, around.at(), describe(ending.get(0)), ending);
        changes.add(new Change(around.at(), around.at(), ending, TokenTypes.END, error));
      }
    }
  }

  private static void addEndings(View view, Surroundings around, List<Change> changes) {
    Finding error = SyntaxErrors.unclosed(view, around);
    for (List<String> ending : endings(around.closers())) {
      List<String> closed = new ArrayList<>(ending);
      closed.addAll(Collections.nCopies(around.openBraces().size(), "}"));
      closed.add(";");
      changes.add(new Change(around.at(), around.at(), closed, TokenTypes.END, error));
    }
  }

  private static void addCuts(View view, Surroundings around, Finding error, List<Change> changes) {
    int at = around.at();
    int end = around.end();
    if (at < view.size()) {
      changes.add(new Change(at, at + 1, List.of(), TokenTypes.END, error));
    }
    int afterEnd = view.is(end, ";") ? end + 1 : end;
    for (List<String> ending : endings(around.closers())) {
      changes.add(new Change(at, afterEnd, ending, TokenTypes.END, error));
    }
    List<List<String>> stubs =
        List.of(
            List.of("if", "(", VALUE, ")"), List.of(VALUE, ";"), List.of(VALUE), List.<String>of());
    for (List<String> stub : stubs.subList(view.is(end, "{") ? 0 : 1, stubs.size())) {
      changes.add(new Change(around.start(), afterEnd, stub, TokenTypes.END, error));
    }
    // Last of all, everything that is left goes.
    for (List<String> stub : stubs.subList(1, stubs.size())) {
      List<String> closed = new ArrayList<>(stub);
      closed.addAll(Collections.nCopies(around.openBraces().size(), "}"));
      closed.add(";");
      changes.add(new Change(around.start(), view.size(), closed, TokenTypes.END, error));
    }
  }

  private static List<List<String>> endings(List<String> closers) {
    List<List<String>> endings = new ArrayList<>();
    for (List<String> opening : List.of(List.<String>of(), List.of(VALUE), List.of(NAME))) {
      List<String> ending = new ArrayList<>(opening);
      ending.addAll(closers);
      endings.add(List.copyOf(ending));
      ending.add(";");
      endings.add(ending);
    }
    return endings;
  }

  private static void insert(List<Change> changes, View view, int at, String text) {
    Finding error = SyntaxErrors.missing(view, at, describe(text), List.of(text));
    changes.add(new Change(at, at, List.of(text), TokenTypes.END, error));
  }

  private static void delete(List<Change> changes, View view, int at) {
    if (at < view.size()) {
      changes.add(new Change(at, at + 1, List.of(), TokenTypes.END, SyntaxErrors.extra(view, at)));
    }
  }

  private static String describe(String inserted) {
    return switch (inserted) {
      case VALUE -> "an expression";
      case NAME -> "a name";
      case "int" -> "a type";
      default -> "'" + inserted + "'";
    };
  }

  private static int typeOf(String inserted) {
    return inserted.equals(NAME) ? TokenTypes.IDENTIFIER : TokenTypes.of(inserted);
  }
}

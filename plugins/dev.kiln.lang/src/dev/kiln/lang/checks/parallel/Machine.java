package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.Assignments;
import dev.kiln.lang.checks.parallel.Guard.Jump;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a function's statements on terms, and lists the effects. */
final class Machine {
  /** Each level that is run twice doubles the work. */
  private static final int DEEPEST_REPEATED_LOOP = 3;

  private static final Object RESULT = new Object();

  final List<Step> steps = new ArrayList<>();
  final Values values = new Values();

  /** For each parameter that only hands back a private value, a variable that stands for it. */
  final Map<Symbol, Symbol> outputs = new HashMap<>();

  final Guard guard = new Guard(values);
  final Decl.Function function;
  final TypeLayout layout;
  final Assignments assignments;
  final Function<FunctionSymbol, Summary> summaries;

  /** Whether the function or one that it calls has a barrier. */
  final boolean synchronises;

  /** Whether that, or local memory, makes the order of its effects matter. */
  private final boolean sharesData;

  private final Activity activity;
  private final Evaluator evaluator = new Evaluator(this);
  private final Jump returned = guard.open();
  private final Deque<Jump> breaks = new ArrayDeque<>();
  private final Deque<Jump> continues = new ArrayDeque<>();
  private final Map<LabelSymbol, Jump> labels = new HashMap<>();
  private int returns;

  Machine(
      Decl.Function function,
      TypeLayout layout,
      Function<FunctionSymbol, Summary> summaries,
      boolean synchronises,
      boolean sharesData,
      Activity activity) {
    this.function = function;
    this.layout = layout;
    this.summaries = summaries;
    this.synchronises = synchronises;
    this.activity = activity;
    this.sharesData = sharesData;
    assignments = new Assignments(List.of(function));
  }

  /** Gives the function's result. */
  Term run() {
    for (int i = 0; i < function.parameters().size(); i++) {
      VariableSymbol parameter = function.parameters().get(i).symbol();
      values.set(
          parameter, function.symbol().isKernel() ? kernelArgument(parameter) : Terms.parameter(i));
      if (parameter.type().bare() instanceof PointerType pointer
          && pointer.pointeeSpace() == AddressSpace.PRIVATE
          && assignments.isOnlyDereferenced(parameter)
          && activity.labels == 0) {
        Symbol output =
            new VariableSymbol(parameter.name(), VariableSymbol.Kind.BLOCK, pointer.pointee());
        outputs.put(parameter, output);
        values.set(output, Terms.UNSURE);
      }
    }
    if (activity.labels > 0) {
      function.walk(
          node -> {
            if (node instanceof Stmt.Labeled labeled) {
              labels.put(labeled.label(), guard.open());
            }
          });
    }
    values.set(RESULT, Terms.FALSE);
    run(Objects.requireNonNull(function.body()));
    return values.get(RESULT);
  }

  /** What each parameter points to at the end. An early return leaves that unsure. */
  List<Term> outputTerms() {
    List<Term> terms = new ArrayList<>();
    for (Decl.Variable parameter : function.parameters()) {
      Symbol output = outputs.get(parameter.symbol());
      terms.add(
          output == null || returns > (values.get(returned).isTrue() ? 1 : 0)
              ? Terms.UNSURE
              : values.get(output));
    }
    return terms;
  }

  private static Term kernelArgument(VariableSymbol parameter) {
    return parameter.type().bare() instanceof PointerType pointer
        ? Terms.object(parameter.name(), pointer.pointeeSpace() == AddressSpace.LOCAL, 0)
        : Terms.opaque(parameter.name().hashCode(), 0, List.of());
  }

  void add(
      Effect.Kind kind, String name, AddressSpace space, Term subject, long bytes, Node place) {
    steps.add(
        new Step(
            new Effect(kind, name, space, subject, bytes, guard.conditions()),
            place,
            guard.cause(),
            0));
  }

  /** Inside a loop, a condition that is constant for now may differ in a later iteration. */
  Term condition(Expr condition) {
    Term term = evaluator.valueOf(condition);
    boolean mayChange =
        term.isConstant() && !continues.isEmpty() && Constants.valueOf(condition) == null;
    return mayChange ? Terms.held(term) : term;
  }

  void run(@Nullable Stmt statement) {
    if (statement instanceof Stmt.Labeled labeled) {
      arriveAt(labeled);
    } else if (statement instanceof Stmt.Block block) {
      block.statements().forEach(this::run);
    } else if (guard.isDead()) {
      return;
    } else if (statement instanceof Stmt.Evaluate evaluate) {
      evaluator.valueOf(evaluate.expression());
    } else if (statement instanceof Stmt.Declare declare) {
      declare.declarations().forEach(this::declare);
    } else if (statement instanceof Stmt.If choice) {
      Expr test = choice.condition();
      guard.choose(condition(test), test, () -> run(choice.then()), () -> run(choice.otherwise()));
    } else if (statement instanceof Stmt.For loop) {
      run(loop.start());
      runLoop(loop, true, loop.condition(), loop.body(), loop.step());
    } else if (statement instanceof Stmt.While loop) {
      runLoop(loop, true, loop.condition(), loop.body(), null);
    } else if (statement instanceof Stmt.DoWhile loop) {
      runLoop(loop, false, loop.condition(), loop.body(), null);
    } else if (statement instanceof Stmt.Switch choice) {
      runSwitch(choice);
    } else if (statement instanceof Stmt.Case labeled) {
      run(labeled.body());
    } else if (statement != null) {
      jump(statement);
    }
  }

  private void declare(Decl declaration) {
    if (declaration instanceof Decl.Variable variable) {
      Expr initializer = variable.initializer();
      values.set(
          variable.symbol(), initializer == null ? Terms.UNSURE : evaluator.valueOf(initializer));
    }
  }

  private void jump(Stmt statement) {
    if (statement instanceof Stmt.Return exit) {
      Term value = exit.value() == null ? Terms.FALSE : evaluator.valueOf(exit.value());
      value = continues.isEmpty() ? value : Terms.opaque(exit.first(), Term.UNSURE, List.of(value));
      values.set(RESULT, Terms.select(values.get(returned), values.get(RESULT), value));
      guard.take(returned, exit);
      returns++;
    } else if (statement instanceof Stmt.Break) {
      guard.take(breaks.getFirst(), statement);
    } else if (statement instanceof Stmt.Continue) {
      guard.take(continues.getFirst(), statement);
    } else if (statement instanceof Stmt.Goto jump && labels.containsKey(jump.label())) {

      guard.take(labels.get(jump.label()), jump);
    }
  }

  /** Control may come from anywhere, even from further on, so only what never changes is known. */
  private void arriveAt(Stmt.Labeled labeled) {
    Jump jump = labels.remove(labeled.label());
    if (jump != null) {
      guard.close(jump);
    }
    for (Symbol variable : assignments.changed()) {
      values.set(variable, Terms.UNSURE);
    }
    values.set(RESULT, Terms.UNSURE);
    run(labeled.body());
  }

  private void runLoop(
      Stmt loop, boolean testsFirst, @Nullable Expr test, Stmt body, @Nullable Expr step) {
    int mark = values.mark();
    boolean repeats = sharesData && continues.size() < DEEPEST_REPEATED_LOOP;
    Term first = test == null || !testsFirst ? Terms.TRUE : condition(test);
    Term[] second = {Terms.FALSE};
    Node source = test == null ? loop : test;
    breaks.push(guard.open());
    guard.choose(
        first,
        source,
        () -> {
          iterate(body, step);
          if (!guard.isDead()) {
            second[0] = test == null ? Terms.TRUE : condition(test);
            guard.choose(
                repeats ? second[0] : Terms.FALSE, source, () -> iterate(body, step), () -> {});
          }
        },
        () -> {});
    Term broke = guard.close(breaks.pop());
    boolean ranOnce =
        first.isConstant() && second[0].equals(Terms.FALSE) && broke.equals(Terms.FALSE);
    if (!ranOnce) {
      forget(mark, List.of(first, second[0], broke));
    }
  }

  private void iterate(Stmt body, @Nullable Expr step) {
    int mark = values.mark();
    continues.push(guard.open());
    run(body);
    Term continued = guard.close(continues.pop());
    if (!continued.equals(Terms.FALSE)) {
      forget(mark, List.of(continued));
    }
    if (step != null && !guard.isDead()) {
      evaluator.valueOf(step);
    }
  }

  /** What was set since the mark still varies if it did, or if the way through the code does. */
  private void forget(int mark, List<Term> conditions) {
    for (Map.Entry<Object, Term> change : values.changedSince(mark).entrySet()) {
      if (change.getKey() instanceof Symbol) {
        List<Term> inputs = new ArrayList<>(conditions);
        inputs.add(change.getValue());
        boolean isAggregate = change.getValue().kind() == Term.Kind.WITH;
        values.set(
            change.getKey(), isAggregate ? Terms.UNSURE : Terms.opaque(1, Term.UNSURE, inputs));
      }
    }
  }

  /** Each run of statements from one case label to the next is taken as an {@code if}. */
  private void runSwitch(Stmt.Switch choice) {
    Term selector = evaluator.valueOf(choice.selector());
    List<Stmt> statements =
        choice.body() instanceof Stmt.Block block ? block.statements() : List.of(choice.body());
    int mark = values.mark();
    for (int start = 0, end = 1; start < statements.size(); start = end++) {
      while (end < statements.size() && !(statements.get(end) instanceof Stmt.Case)) {
        end++;
      }
      List<Stmt> segment = statements.subList(start, end);
      Term chosen =
          segment.get(0) instanceof Stmt.Case label && label.value() != null
              ? Terms.binary(
                  BinaryOperator.EQUAL, selector, evaluator.valueOf(label.value()), false)
              : Terms.opaque(start, selector.isUniform() ? 0 : Term.UNSURE, List.of(selector));
      guard.choose(
          chosen.isConstant() ? Terms.held(chosen) : chosen,
          choice.selector(),
          () -> {
            breaks.push(guard.open());
            segment.forEach(this::run);
            guard.close(breaks.pop());
          },
          () -> {});
    }
    forget(mark, List.of(selector));
  }
}

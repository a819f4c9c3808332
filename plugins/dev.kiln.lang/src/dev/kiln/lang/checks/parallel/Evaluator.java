package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.Assignments;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;

/** Works out the term of an expression, and has its effects noted on the way. */
final class Evaluator {
  private static final int MOST_LANES = 4;

  private final Machine machine;
  private final Memory memory;
  private final BuiltinEffects builtins;
  private int calls;

  Evaluator(Machine machine) {
    this.machine = machine;
    memory = new Memory(machine, this);
    builtins = new BuiltinEffects(machine, memory);
  }

  Term valueOf(Expr written) {
    Expr expression = written.withoutParentheses();
    if (expression instanceof Expr.IntegerLiteral literal) {
      return Terms.constant(literal.value());
    } else if (expression instanceof Expr.Name
        || expression instanceof Expr.Index
        || expression instanceof Expr.Member
        || expression instanceof Expr.Swizzle) {
      return memory.placeOf(expression).read();
    } else if (expression instanceof Expr.Binary binary) {
      return ofChain(binary);
    } else if (expression instanceof Expr.Conversion conversion) {
      return converted(conversion.operand(), conversion.type());
    } else if (expression instanceof Expr.Cast cast) {
      return converted(cast.operand(), cast.type());
    } else if (expression instanceof Expr.Assignment assignment) {
      return ofAssignment(assignment);
    } else if (expression instanceof Expr.Unary unary) {
      return ofUnary(unary);
    } else if (expression instanceof Expr.BuiltinCall call) {
      return builtins.call(call, valuesOf(call.arguments()));
    } else if (expression instanceof Expr.Call call) {
      return ofCall(call);
    }
    return ofOther(expression);
  }

  private Term ofOther(Expr expression) {
    if (expression instanceof Expr.FloatLiteral literal) {
      return Terms.opaque(Double.doubleToLongBits(literal.value()), 0, List.of());
    } else if (expression instanceof Expr.TypeQuery query) {
      return Terms.constant(query.value());
    } else if (expression instanceof Expr.Conditional choice) {
      return ofConditional(choice);
    } else if (expression instanceof Expr.Comma comma) {
      return valuesOf(comma.items()).get(comma.items().size() - 1);
    } else if (expression instanceof Expr.VectorLiteral literal) {
      return ofVector(literal.type(), literal.parts());
    } else if (expression instanceof Expr.InitializerList list) {
      return ofVector(list.type(), list.values());
    } else if (expression instanceof Expr.StatementExpression statements) {
      machine.run(statements.body());
    } else if (expression instanceof Expr.BlockCall) {
      machine.steps.add(new Step(Effect.ANYTHING, expression, null, 0));
    } else if (!(expression instanceof Expr.BlockLiteral)) {
      expression.forEachChild(child -> valueOf((Expr) child));
    }
    return Terms.UNSURE;
  }

  private List<Term> valuesOf(List<Expr> expressions) {
    List<Term> terms = new ArrayList<>(expressions.size());
    expressions.forEach(expression -> terms.add(valueOf(expression)));
    return terms;
  }

  private Term ofVector(Type type, List<Expr> parts) {
    List<Term> terms = valuesOf(parts);
    if (!(type.bare() instanceof VectorType vector)) {
      return Terms.UNSURE;
    } else if (terms.size() == 1 && !parts.get(0).type().isVector()) {
      return byLane(vector, lane -> terms.get(0));
    }
    return terms.size() == vector.length() ? byLane(vector, terms::get) : Terms.UNSURE;
  }

  static Term byLane(VectorType vector, IntFunction<Term> lanes) {
    Term whole = Terms.FALSE;
    for (int lane = 0; lane < Math.min(vector.length(), MOST_LANES); lane++) {
      whole = Terms.with(whole, lane, lanes.apply(lane));
    }
    return vector.length() > MOST_LANES ? Terms.UNSURE : whole;
  }

  private Term converted(Expr operand, Type type) {
    if (operand.type().bare() instanceof ArrayType) {
      return memory.placeOf(operand).address();
    }
    Term term = valueOf(operand);
    ScalarType to = type.component();
    ScalarType from = operand.type().component();
    if (type.bare() instanceof VectorType vector && !operand.type().isVector()) {
      return byLane(vector, lane -> term);
    } else if (to == null || from == null) {
      return to == null && from == null ? term : Terms.opaque(2, Term.UNSURE, List.of(term));
    } else if (to == ScalarType.BOOL) {
      return Terms.not(Terms.not(term));
    } else if (to.isFloating() != from.isFloating()) {
      return Terms.opaque(3, 0, List.of(term));
    } else if (term.isConstant()) {
      return Terms.constant(to.wrap(term.number()));
    }
    boolean narrows = to.isUnsigned() && to.size() < Math.min(from.size(), Integer.BYTES);
    return narrows
        ? Terms.binary(BinaryOperator.BIT_AND, term, Terms.constant(to.wrap(-1)), false)
        : term;
  }

  /** A long sum is as deep as it is long, so its left side is followed without recursion. */
  private Term ofChain(Expr.Binary last) {
    Deque<Expr.Binary> chain = new ArrayDeque<>();
    Expr first = last;
    while (first instanceof Expr.Binary binary) {
      chain.push(binary);
      first = binary.left();
    }
    Term term = valueOf(first);
    for (Expr.Binary binary : chain) {
      term =
          binary.operator().isLogical() && !binary.type().isVector()
              ? ofLogic(binary, term)
              : combine(
                  binary.operator(),
                  binary.left().type(),
                  term,
                  binary.right().type(),
                  valueOf(binary.right()));
    }
    return term;
  }

  private Term ofLogic(Expr.Binary logic, Term left) {
    boolean isAnd = logic.operator() == BinaryOperator.AND;
    Term goesOn = isAnd ? left : Terms.not(left);
    Term[] right = {Terms.FALSE};
    boolean mayChange = goesOn.isConstant() && Constants.valueOf(logic.left()) == null;
    Term condition = mayChange ? Terms.held(goesOn) : goesOn;
    machine.guard.choose(
        condition, logic.left(), () -> right[0] = valueOf(logic.right()), () -> {});
    return Terms.binary(logic.operator(), mayChange ? Terms.held(left) : left, right[0], false);
  }

  private Term combine(
      BinaryOperator operator, Type leftType, Term left, Type rightType, Term right) {
    if (left.isLost()
        ? right.isLost() || right.isConstant() || leftType.isVector()
        : right.isLost() && leftType.isVector()) {
      // Most of a long computation ends up here, which keeps it cheap.
      return Terms.UNSURE;
    } else if (leftType.bare() instanceof VectorType vector) {

      boolean hasLanes = left.kind() == Term.Kind.WITH || right.kind() == Term.Kind.WITH;
      ScalarType lane = vector.element();
      return !hasLanes
          ? Terms.opaque(operator.name().hashCode(), 0, List.of(left, right))
          : byLane(
              vector,
              i ->
                  combine(
                      operator,
                      lane,
                      Terms.part(left, i),
                      lane,
                      rightType.isVector() ? Terms.part(right, i) : right));
    } else if (leftType.bare() instanceof PointerType pointer && rightType.isInteger()) {
      long stride = machine.layout.sizeOf(pointer.pointee());
      return Terms.offset(left, right, operator == BinaryOperator.SUBTRACT ? -stride : stride);
    } else if (rightType.isPointer() && leftType.isInteger()) {
      return combine(operator, rightType, right, leftType, left);
    } else if (leftType.isPointer()) {
      return Terms.opaque(operator.name().hashCode(), 0, List.of(left, right));
    } else if ((leftType.isFloating() || rightType.isFloating()) && !operator.isComparison()) {
      return Terms.opaque(operator.name().hashCode(), 0, List.of(left, right));
    }
    ScalarType scalar = leftType.arithmetic();
    return Terms.binary(operator, left, right, scalar != null && scalar.promoted().isUnsigned());
  }

  private Term ofAssignment(Expr.Assignment assignment) {
    Term value = valueOf(assignment.value());
    Memory.Place place = memory.placeOf(assignment.target());
    if (assignment.operator() != null) {
      value =
          combine(
              assignment.operator(),
              assignment.target().type(),
              place.read(),
              assignment.value().type(),
              value);
    }
    place.write(value);
    return value;
  }

  private Term ofUnary(Expr.Unary unary) {
    Type type = unary.operand().type();
    UnaryOperator operator = unary.operator();
    if (operator == UnaryOperator.DEREFERENCE) {
      return memory.placeOf(unary).read();
    } else if (operator == UnaryOperator.ADDRESS_OF) {
      return memory.placeOf(unary.operand()).address();
    } else if (operator.writesOperand()) {
      Memory.Place place = memory.placeOf(unary.operand());
      Term before = place.read();
      BinaryOperator step =
          operator.spelling().equals("++") ? BinaryOperator.ADD : BinaryOperator.SUBTRACT;
      Term after = combine(step, type, before, ScalarType.INT, Terms.TRUE);
      place.write(after);
      return operator == UnaryOperator.PRE_INCREMENT || operator == UnaryOperator.PRE_DECREMENT
          ? after
          : before;
    }
    Term term = valueOf(unary.operand());
    return switch (operator) {
      case NOT -> type.isVector() ? Terms.UNSURE : Terms.not(term);
      case NEGATE ->
          combine(BinaryOperator.MULTIPLY, type, term, ScalarType.INT, Terms.constant(-1));
      case COMPLEMENT ->
          combine(BinaryOperator.BIT_XOR, type, term, ScalarType.INT, Terms.constant(-1));
      default -> term;
    };
  }

  private Term ofConditional(Expr.Conditional choice) {
    Term condition = machine.condition(choice.condition());
    Term[] sides = {condition, condition};
    machine.guard.choose(
        condition,
        choice.condition(),
        () -> sides[0] = choice.whenTrue() == null ? condition : valueOf(choice.whenTrue()),
        () -> sides[1] = valueOf(choice.whenFalse()));
    return choice.condition().type().isVector()
        ? Terms.UNSURE
        : Terms.select(condition, sides[0], sides[1]);
  }

  private Term ofCall(Expr.Call call) {
    List<Term> arguments = valuesOf(call.arguments());
    Summary summary = machine.summaries.apply(call.function());
    if (!summary.effects.isEmpty()) {
      List<Term> conditions = machine.guard.conditions();
      calls++;
      for (Effect effect : summary.effects) {
        Effect here = effect.calledWith(arguments, conditions);
        if (!here.guard().contains(Terms.FALSE)) {
          machine.steps.add(new Step(here, call, machine.guard.cause(), calls));
        }
      }
    }
    for (int i = 0; i < arguments.size(); i++) {
      Symbol lent = Assignments.lentBy(call.arguments().get(i));
      if (lent != null && machine.values.has(lent)) {
        machine.values.set(
            lent,
            i < summary.outputs.size()
                ? Terms.substitute(summary.outputs.get(i), arguments)
                : Terms.UNSURE);
      }
    }
    return Terms.substitute(summary.result, arguments);
  }
}

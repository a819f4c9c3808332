package dev.kiln.lang.checks;

import dev.kiln.lang.checks.mistakes.BoolBuffer;
import dev.kiln.lang.checks.mistakes.CommaVector;
import dev.kiln.lang.checks.mistakes.DeviceLimits;
import dev.kiln.lang.checks.mistakes.DoubleLiteral;
import dev.kiln.lang.checks.mistakes.IncompatiblePointer;
import dev.kiln.lang.checks.mistakes.LongLong;
import dev.kiln.lang.checks.mistakes.MisalignedCast;
import dev.kiln.lang.checks.mistakes.MissingReturn;
import dev.kiln.lang.checks.mistakes.MissingWait;
import dev.kiln.lang.checks.mistakes.OutOfRange;
import dev.kiln.lang.checks.mistakes.PrintfFormat;
import dev.kiln.lang.checks.mistakes.SamplerMismatch;
import dev.kiln.lang.checks.mistakes.UninitializedVariable;
import dev.kiln.lang.checks.mistakes.Unportable;
import dev.kiln.lang.checks.mistakes.UnusedNames;
import dev.kiln.lang.checks.mistakes.VectorComparison;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The checks that need no more than one declaration, by the kind of node that they look at. */
final class Rules {
  /** These follow the flow of a whole function, and would mislead if a part of it were missing. */
  static final List<Rule<Decl.Function>> OF_SOUND_DEFINITIONS =
      List.of(
          new Rule<>(
              Check.UNINITIALIZED_VARIABLE, Decl.Function.class, UninitializedVariable::check),
          new Rule<>(Check.UNUSED_VARIABLE, Decl.Function.class, UnusedNames::check),
          new Rule<>(Check.MISSING_RETURN, Decl.Function.class, MissingReturn::check),
          new Rule<>(Check.LOCAL_TOO_LARGE, Decl.Function.class, DeviceLimits::checkLocalMemory),
          new Rule<>(
              Check.WORK_GROUP_TOO_LARGE, Decl.Function.class, DeviceLimits::checkGroupSize));

  /** For the sound definitions that synchronise, which few do. */
  static final Rule<Decl.Function> MISSING_WAIT =
      new Rule<>(Check.MISSING_WAIT, Decl.Function.class, MissingWait::check);

  private static final Map<Class<?>, List<Rule<?>>> BY_KIND = new HashMap<>();

  static {
    add(Check.DOUBLE_LITERAL, Expr.FloatLiteral.class, DoubleLiteral::checkLiteral);
    add(Check.DOUBLE_LITERAL, Expr.Binary.class, DoubleLiteral::checkOperands);
    add(Check.DOUBLE_LITERAL, Expr.Assignment.class, DoubleLiteral::checkUpdate);
    add(Check.DOUBLE_LITERAL, Expr.Conversion.class, DoubleLiteral::checkNarrowing);
    add(Check.COMMA_VECTOR, Expr.Conversion.class, CommaVector::checkConversion);
    add(Check.COMMA_VECTOR, Expr.Cast.class, CommaVector::checkCast);
    add(Check.COMMA_VECTOR, Expr.VectorLiteral.class, CommaVector::checkLiteral);
    add(Check.VECTOR_COMPARISON, Expr.Binary.class, VectorComparison::check);
    add(Check.PRINTF_FORMAT, Expr.BuiltinCall.class, PrintfFormat::check);
    add(Check.SAMPLER_MISMATCH, Expr.BuiltinCall.class, SamplerMismatch::check);

    add(Check.BUILTIN_NOT_ON_DEVICE, Expr.BuiltinCall.class, DeviceLimits::checkBuiltin);
    add(Check.LARGE_PRIVATE_ARRAY, Decl.Variable.class, DeviceLimits::checkPrivateArray);
    add(Check.DIMENSION_OUT_OF_RANGE, Expr.BuiltinCall.class, OutOfRange::checkDimension);
    add(Check.SHIFT_TOO_WIDE, Expr.Binary.class, OutOfRange::checkShift);
    add(Check.SHIFT_TOO_WIDE, Expr.Assignment.class, OutOfRange::checkShiftInPlace);
    add(Check.INDEX_OUT_OF_RANGE, Expr.Index.class, OutOfRange::checkIndex);
    add(Check.MISALIGNED_CAST, Expr.Cast.class, MisalignedCast::check);
    add(Check.INCOMPATIBLE_POINTER, Expr.Conversion.class, IncompatiblePointer::check);
    add(Check.BOOL_BUFFER, Decl.Function.class, BoolBuffer::check);
    add(Check.BUILTIN_REDEFINED, Decl.Function.class, Unportable::checkFunctionName);
    add(Check.FLEXIBLE_ARRAY_MEMBER, Decl.Member.class, Unportable::checkMember);
    add(Check.VECTOR_SUBSCRIPT, Expr.Index.class, Unportable::checkSubscript);
    add(Check.RGBA_SWIZZLE, Expr.Swizzle.class, Unportable::checkSwizzle);
    add(Check.LONG_LONG, Expr.IntegerLiteral.class, LongLong::checkLiteral);
    add(Check.LONG_LONG, Expr.Cast.class, LongLong::checkCast);
    add(Check.LONG_LONG, Decl.Variable.class, (d, at) -> LongLong.check(d, d.symbol().type(), at));
    add(Check.LONG_LONG, Decl.Typedef.class, (d, at) -> LongLong.check(d, d.symbol().type(), at));
    add(Check.LONG_LONG, Decl.Member.class, (d, at) -> LongLong.check(d, d.field().type(), at));
    add(
        Check.LONG_LONG,
        Decl.Function.class,
        (d, at) -> LongLong.check(d, d.symbol().type().result(), at));
  }

  private Rules() {}

  static List<Rule<?>> of(Node node) {
    return BY_KIND.getOrDefault(node.getClass(), List.of());
  }

  private static <N extends Node> void add(
      Check check, Class<N> kind, BiConsumer<N, Inspection> body) {
    BY_KIND.computeIfAbsent(kind, k -> new ArrayList<>()).add(new Rule<>(check, kind, body));
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.AlignasSpecifier;
import dev.kiln.lang.xtext.ast.Attribute;
import dev.kiln.lang.xtext.ast.AttributeList;
import dev.kiln.lang.xtext.ast.AttributedStatement;
import dev.kiln.lang.xtext.ast.DoStatement;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.ForStatement;
import dev.kiln.lang.xtext.ast.Statement;
import dev.kiln.lang.xtext.ast.WhileStatement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads the attributes that affect types and kernels (OpenCL C 6.11). Others are let through. */
final class AttributeBinder {
  /** What {@code aligned} with no argument gives. */
  private static final int DEFAULT_ALIGNMENT = 16;

  private static final long LARGEST_ALIGNMENT = 1L << 30;
  private static final int LONGEST_VECTOR = 1 << 16;

  private final Context context;

  AttributeBinder(Context context) {
    this.context = context;
  }

  Attributes add(Attributes present, List<AttributeList> lists) {
    Attributes all = present;
    for (int i = 0; i < lists.size(); i++) {
      all = add(all, lists.get(i));
    }
    return all;
  }

  Attributes add(Attributes present, AttributeList list) {
    Map<String, Integer> tokens = new HashMap<>(present.tokens());
    int aligned = present.aligned();
    List<Long> groupSize = present.requiredGroupSize();
    long vectorSize = present.vectorSize();
    for (Attribute attribute : list.getItems()) {
      String name = nameOf(attribute);
      tokens.put(name, attribute.getFirstToken());
      switch (name) {
        case "aligned" -> aligned = Math.max(aligned, alignmentOf(attribute));
        case "reqd_work_group_size" -> groupSize = positiveArguments(attribute, 3);
        case "work_group_size_hint" -> positiveArguments(attribute, 3);
        case "intel_reqd_sub_group_size" -> positiveArguments(attribute, 1);
        case "ext_vector_type", "vector_size" -> {
          List<Long> size = positiveArguments(attribute, 1);
          vectorSize = size.isEmpty() ? -1 : size.get(0);
        }
        case "vec_type_hint" -> checkTypeHint(attribute);
        default -> {}
      }
    }
    return new Attributes(tokens, aligned, groupSize, vectorSize);
  }

  Attributes add(Attributes present, AlignasSpecifier syntax) {
    int aligned =
        syntax.getType() != null
            ? context.dialect.layout.alignmentOf(context.declarators.typeOf(syntax.getType()))
            : alignmentOf(syntax.getExpression(), true);
    return new Attributes(
        present.tokens(),
        Math.max(aligned, present.aligned()),
        present.requiredGroupSize(),
        present.vectorSize());
  }

  /** The type, made a vector if an attribute says so. */
  Type vectorized(Type type, Attributes attributes) {
    if (attributes.vectorSize() == 0) {
      return type;
    }
    boolean countsBytes = attributes.has("vector_size");
    int token =
        attributes.tokens().getOrDefault(countsBytes ? "vector_size" : "ext_vector_type", 0);
    ScalarType element = type.arithmetic();
    long unit = countsBytes && element != null ? element.size() : 1;
    if (type.isError() || attributes.vectorSize() < 0) {
      return ErrorType.INSTANCE;
    } else if (element == null
        || element == ScalarType.BOOL
        || attributes.vectorSize() % unit != 0
        || attributes.vectorSize() > LONGEST_VECTOR) {
      context.error(
          ErrorId.INVALID_ATTRIBUTE, token, "there is no such vector of " + Wording.quote(type));
      return ErrorType.INSTANCE;
    }
    return new VectorType(element, (int) (attributes.vectorSize() / unit), countsBytes)
        .qualified(type.qualifiers());
  }

  void checkOnStatement(AttributedStatement syntax) {
    for (Attribute attribute : syntax.getAttributes().getItems()) {
      if (nameOf(attribute).equals("opencl_unroll_hint")) {
        Statement body = syntax.getBody();
        while (body instanceof AttributedStatement inner) {
          body = inner.getBody();
        }
        if (!(body instanceof ForStatement
            || body instanceof WhileStatement
            || body instanceof DoStatement)) {
          context.error(
              ErrorId.INVALID_ATTRIBUTE,
              attribute,
              "'opencl_unroll_hint' must come just before a loop");
        } else if (attribute.getArguments().size() == 1
            && context.tokens.spelledSpan(attribute.getFirstToken()) == null) {
          checkCountOfPragma(context.expressions.value(attribute.getArguments().get(0)));
        } else if (!attribute.getArguments().isEmpty()) {
          positiveArguments(attribute, 1);
        }
      }
    }
  }

  /** The preprocessor makes the attribute of {@code #pragma unroll}, whose count may be 0 too. */
  private void checkCountOfPragma(Expr count) {
    String what = "the count of '#pragma unroll'";
    if (context.expressions.foldableInteger(count, what).orElse(0) < 0) {
      context.error(ErrorId.INVALID_ATTRIBUTE, count, what + " cannot be negative");
    }
  }

  private static String nameOf(Attribute attribute) {
    String name = Objects.requireNonNullElse(attribute.getName(), "");
    return name.length() > 4 && name.startsWith("__") && name.endsWith("__")
        ? name.substring(2, name.length() - 2)
        : name;
  }

  private int alignmentOf(Attribute attribute) {
    return attribute.getArguments().isEmpty()
        ? DEFAULT_ALIGNMENT
        : alignmentOf(attribute.getArguments().get(0), false);
  }

  private int alignmentOf(@Nullable Expression syntax, boolean allowsZero) {
    Expr argument = context.expressions.value(syntax);
    long value = context.expressions.constantInteger(argument, "an alignment").orElse(1);
    if ((Long.bitCount(value) == 1 && value > 0 && value <= LARGEST_ALIGNMENT)
        || (allowsZero && value == 0)) {
      return (int) value;
    }
    context.error(
        ErrorId.INVALID_ATTRIBUTE, argument, "an alignment must be a power of 2, up to 2^30");
    return 0;
  }

  /** The arguments' values; none after an error. */
  private List<Long> positiveArguments(Attribute attribute, int count) {
    String name = Wording.quote(nameOf(attribute));
    if (attribute.getArguments().size() != count) {
      context.error(
          ErrorId.INVALID_ATTRIBUTE, attribute, name + " takes " + Wording.count(count, "number"));
      return List.of();
    }
    List<Long> values = new ArrayList<>();
    for (Expr argument : context.expressions.values(attribute.getArguments())) {
      OptionalLong value = context.expressions.constantInteger(argument, "an argument of " + name);
      if (value.isEmpty()) {
        return List.of();
      } else if (value.getAsLong() <= 0 || value.getAsLong() > 0xFFFF_FFFFL) {
        context.error(
            ErrorId.INVALID_ATTRIBUTE,
            argument,
            "an argument of " + name + " must be above 0 and fit in 32 bits");
        return List.of();
      }
      values.add(value.getAsLong());
    }
    return List.copyOf(values);
  }

  private void checkTypeHint(Attribute attribute) {
    Type type =
        attribute.getType() == null
            ? ScalarType.VOID
            : context.declarators.typeOf(attribute.getType());
    if (!type.isError() && (type.component() == null || type.component() == ScalarType.BOOL)) {
      context.error(
          ErrorId.INVALID_ATTRIBUTE, attribute, "'vec_type_hint' takes a number or vector type");
    }
  }
}

package dev.kiln.run.signature;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.Access;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.ImageFormat;
import dev.kiln.run.signature.Parameter.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a kernel takes.
 *
 * @param span of its name
 * @param requiredLocalSize the three numbers of {@code reqd_work_group_size}, or none
 * @param dimensions how many its own body asks about: 2 if it calls {@code get_global_id(1)}
 * @param usesGroups whether its own body depends on the local size
 */
public record Signature(
    String name,
    Span span,
    List<Parameter> parameters,
    List<Long> requiredLocalSize,
    int dimensions,
    boolean usesGroups,
    boolean declaresLocalArrays) {

  /** Every kernel that a program defines, in order. */
  public static List<Signature> allIn(Analysis analysis) {
    return analysis.declarations().stream()
        .flatMap(placed -> of(placed, analysis).stream())
        .toList();
  }

  public static Optional<Signature> find(Analysis analysis, String kernel) {
    return analysis.declarations().stream()
        .filter(
            placed ->
                placed.bound().definition() != null
                    && placed.bound().definition().symbol().name().equals(kernel))
        .flatMap(placed -> of(placed, analysis).stream())
        .findFirst();
  }

  public Optional<Parameter> parameter(String parameterName) {
    return parameters.stream()
        .filter(parameter -> parameter.name().equals(parameterName))
        .findFirst();
  }

  private static Optional<Signature> of(PlacedDeclaration placed, Analysis analysis) {
    Decl.Function function = placed.bound().definition();
    if (function == null || !function.symbol().isKernel()) {
      return Optional.empty();
    }
    List<Expr.BuiltinCall> calls = new ArrayList<>();
    List<Decl.Variable> localArrays = new ArrayList<>();
    function.walk(
        node -> {
          if (node instanceof Expr.BuiltinCall call && !call.arguments().isEmpty()) {
            calls.add(call);
          } else if (node instanceof Decl.Variable variable
              && variable.symbol().type().bare() instanceof ArrayType array
              && array.addressSpace() == AddressSpace.LOCAL) {
            localArrays.add(variable);
          }
        });
    long lastDimension =
        calls.stream()
            .filter(call -> call.name().matches("get_(global|local|group)_id"))
            .mapToLong(call -> Constants.integerOf(call.arguments().get(0)).orElse(0))
            .max()
            .orElse(0);
    ElementTypes types = new ElementTypes(analysis);
    return Optional.of(
        new Signature(
            function.symbol().name(),
            placed.tokens().span(function.nameToken(), function.nameToken()),
            function.parameters().stream()
                .map(parameter -> parameter(parameter, types, calls))
                .toList(),
            function.requiredGroupSize(),
            (int) Math.max(0, Math.min(2, lastDimension)) + 1,
            calls.stream().anyMatch(call -> call.name().matches("get_(local|group)_id|barrier")),
            !localArrays.isEmpty()));
  }

  private static Parameter parameter(
      Decl.Variable variable, ElementTypes types, List<Expr.BuiltinCall> calls) {
    String name = variable.symbol().name();
    Type type = variable.symbol().type();
    String spelling = type.unqualified().spelling();
    if (type.bare() instanceof ImageType image && !image.shape().name().contains("MSAA")) {
      boolean writable = image.access() != Access.READ_ONLY;
      return new Parameter(
          name,
          spelling,
          Kind.IMAGE,
          null,
          writable,
          image.shape(),
          formatFor(variable, image, calls));
    } else if (type.bare() instanceof PointerType pointer) {
      Kind kind = pointer.pointeeSpace() == AddressSpace.LOCAL ? Kind.LOCAL : Kind.BUFFER;
      boolean writable =
          pointer.pointeeSpace() != AddressSpace.CONSTANT
              && !pointer.pointee().qualifiers().isConst();
      return new Parameter(
          name, spelling, kind, types.of(pointer.pointee()), writable, null, ImageFormat.DEFAULT);
    }
    ElementType element =
        type.component() != null || type.bare() instanceof RecordType ? types.of(type) : null;
    Kind kind =
        element != null
            ? Kind.VALUE
            : type.bare() == OpaqueType.SAMPLER ? Kind.SAMPLER : Kind.UNSUPPORTED;
    return new Parameter(name, spelling, kind, element, false, null, ImageFormat.DEFAULT);
  }

  /** Reading integers from a normalised image is undefined (OpenCL C 6.12.14.2). */
  private static ImageFormat formatFor(
      Decl.Variable parameter, ImageType image, List<Expr.BuiltinCall> calls) {
    if (image.shape().name().contains("DEPTH")) {
      return new ImageFormat(ImageFormat.Order.DEPTH, ImageFormat.Type.FLOAT);
    }
    List<String> suffixes =
        calls.stream()
            .filter(call -> call.name().matches("(read|write)_image.+"))
            .filter(
                call ->
                    call.arguments().get(0).asWritten() instanceof Expr.Name used
                        && used.symbol().equals(parameter.symbol()))
            .map(call -> call.name().replaceFirst(".*_image", ""))
            .distinct()
            .toList();
    if (suffixes.equals(List.of("ui"))) {
      return new ImageFormat(ImageFormat.Order.RGBA, ImageFormat.Type.UNSIGNED_INT8);
    }
    return suffixes.equals(List.of("i"))
        ? new ImageFormat(ImageFormat.Order.RGBA, ImageFormat.Type.SIGNED_INT32)
        : ImageFormat.DEFAULT;
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of binding one top-level declaration, and the parts of the binder that share it. */
final class Context {
  final Dialect dialect;
  final DeclarationTokens tokens;
  final Scopes scopes;

  /** Whether a syntax error has left holes in the tree. */
  final boolean isDamaged;

  final AddressSpaceFixes addressSpaceFixes = new AddressSpaceFixes(this);
  final Assignments assignments = new Assignments(this);
  final AttributeBinder attributes = new AttributeBinder(this);
  final BinaryOperators binaryOperators = new BinaryOperators(this);
  final Calls calls = new Calls(this);
  final Casts casts = new Casts(this);
  final Conditionals conditionals = new Conditionals(this);
  final Conversions conversions = new Conversions(this);
  final DeclarationBinder declarations = new DeclarationBinder(this);
  final DeclaratorBinder declarators = new DeclaratorBinder(this);
  final EnumBinder enums = new EnumBinder(this);
  final ExpressionBinder expressions = new ExpressionBinder(this);
  final FunctionBinder functions = new FunctionBinder(this);
  final Initializers initializers = new Initializers(this);
  final Literals literals = new Literals(this);
  final Members members = new Members(this);
  final ParameterBinder parameters = new ParameterBinder(this);
  final RecordBinder records = new RecordBinder(this);
  final SpecifierBinder specifiers = new SpecifierBinder(this);
  final StatementBinder statements = new StatementBinder(this);
  final TypeQueries typeQueries = new TypeQueries(this);
  final UnaryOperators unaryOperators = new UnaryOperators(this);
  final UnknownNames unknownNames = new UnknownNames(this);
  final VariableBinder variables = new VariableBinder(this);

  /** The function or block whose statements are being bound. */
  @Nullable Body body;

  private final List<Report> reports = new ArrayList<>();

  Context(Dialect dialect, DeclarationTokens tokens, FileScope.Recorder file, boolean isDamaged) {
    this.dialect = dialect;
    this.tokens = tokens;
    this.isDamaged = isDamaged;
    scopes = new Scopes(file, tokens.size());
  }

  Report error(ErrorId id, int first, int last, String message) {
    int start = Math.max(0, Math.min(first, tokens.size() - 1));
    Report report =
        new Report(id, start, Math.max(start, Math.min(last, tokens.size() - 1)), message);
    reports.add(report);
    return report;
  }

  Report error(ErrorId id, int token, String message) {
    return error(id, token, token, message);
  }

  Report error(ErrorId id, Node node, String message) {
    return error(id, node.first(), node.last(), message);
  }

  Report error(ErrorId id, dev.kiln.lang.xtext.ast.Node syntax, String message) {
    return error(id, syntax.getFirstToken(), syntax.getLastToken(), message);
  }

  int errorCount() {
    return reports.size();
  }

  BoundDeclaration finish(List<Decl> nodes) {
    List<Finding> findings =
        reports.isEmpty() ? List.of() : reports.stream().map(Report::finding).toList();
    return new BoundDeclaration(
        List.copyOf(nodes), scopes.finish(), findings, scopes.file.footprint());
  }

  boolean atLeast(Version version) {
    return dialect.target.atLeast(version);
  }

  /** Whether the extension has been enabled by a pragma, on a target that has it. */
  boolean isEnabled(String extension, int token) {
    return tokens.isEnabled(extension, token)
        && (extension.contains("clang") || dialect.target.firstLacking(extension).isEmpty());
  }

  /** Reports, and is false, if a selected device lacks a feature that {@code what} needs. */
  boolean require(String feature, int token, String what) {
    String missing = dialect.missing(feature);
    if (missing != null) {
      error(ErrorId.MISSING_FEATURE, token, what + " needs " + missing);
    }
    return missing == null;
  }

  /** Reports, and is false, if the type is {@code half} where that is only a storage format. */
  boolean allowsHalf(Type type, int first, int last, String what) {
    if (type.bare() != ScalarType.HALF || isEnabled(Dialect.FP16, first)) {
      return true;
    }
    String missing = dialect.missing(Dialect.FP16);
    String needs = missing != null ? missing : "'#pragma OPENCL EXTENSION cl_khr_fp16 : enable'";
    error(
        ErrorId.HALF_WITHOUT_FP16,
        first,
        last,
        what + " needs " + needs + "; without it, use float with vload_half and vstore_half");
    return false;
  }

  /** Reports, and is false, if objects of the type have no known size. */
  boolean requireComplete(Type type, int first, int last, String what) {
    if (Types.isComplete(type)) {
      return true;
    }
    String problem =
        type.isVoid() ? " cannot be void" : " has the incomplete type " + Wording.quote(type);
    error(ErrorId.INCOMPLETE_TYPE, first, last, what + problem);
    return false;
  }
}

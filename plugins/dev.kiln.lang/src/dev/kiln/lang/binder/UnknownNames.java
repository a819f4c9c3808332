package dev.kiln.lang.binder;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.diagnostic.NearNames;
import dev.kiln.lang.symbols.EnumeratorSymbol;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.MemberExpression;
import dev.kiln.lang.xtext.ast.NameExpression;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Explains a name that is not declared: it needs a feature, is foreign, or is misspelt. */
final class UnknownNames {
  /** What the name's place calls for. */
  enum Wanted {
    VALUE,
    FUNCTION,
    TYPE
  }

  /** A compiler's own functions. There are thousands, and each vendor's compiler has others. */
  private static final Pattern INTRINSIC =
      Pattern.compile("__(builtin|sync|atomic|c11_atomic|opencl_atomic|nvvm)_.*");

  private static final Pattern VENDORS_INTRINSIC =
      Pattern.compile("__(nvvm|builtin_(amdgcn|r600|ia32|arm|IB))_.*");

  /** The types, functions and constants of Intel's video extension, which are taken on trust. */
  private static final Pattern VIDEO_NAME = Pattern.compile("(intel_sub_group_avc|CLK_AVC)_.*");

  private static final String VIDEO_EXTENSION = "cl_intel_device_side_avc_motion_estimation";

  private final Context context;
  private final Map<String, Optional<String>> suggestions = new HashMap<>();

  UnknownNames(Context context) {
    this.context = context;
  }

  void report(String name, int token, Wanted wanted) {

    if (wanted == Wanted.FUNCTION && mayBeIntrinsic(name)) {
      return;
    }
    String quoted = Wording.quote(name);
    if (VIDEO_NAME.matcher(name).matches()) {
      if (context.dialect.target.device() != null) {
        context.require(VIDEO_EXTENSION, token, quoted);
      }
      return;
    }
    String needs = context.dialect.builtins.requirement(name);
    ForeignNames.Advice advice = ForeignNames.adviceOn(name, context.dialect.builtins);
    Type tagged = wanted == Wanted.FUNCTION ? null : context.scopes.findTag(name, false);
    if (needs != null) {
      context.error(ErrorId.MISSING_FEATURE, token, quoted + " needs " + needs);
    } else if (advice != null) {
      reportForeign(advice, name, token);
    } else if (tagged != null) {
      String spelled = tagged.spelling();
      context
          .error(
              ErrorId.UNKNOWN_TYPE,
              token,
              quoted + " is only a tag; write " + Wording.quote(spelled) + ", or add a typedef")
          .offer("Change to " + Wording.quote(spelled), Edit.replace(token, token, spelled));
    } else if (wanted == Wanted.TYPE) {
      reportWithNearest(
          ErrorId.UNKNOWN_TYPE, token, "there is no type " + quoted, suggest(name, wanted));
    } else {
      String message =
          wanted == Wanted.FUNCTION
              ? "no function " + quoted + " is declared before this call"
              : quoted + " is not declared";
      reportWithNearest(ErrorId.UNDECLARED_NAME, token, message, suggest(name, wanted));
    }
  }

  private boolean mayBeIntrinsic(String name) {
    return INTRINSIC.matcher(name).matches()
        && (context.dialect.target.device() != null || !VENDORS_INTRINSIC.matcher(name).matches());
  }

  void reportWithNearest(ErrorId id, int token, String message, @Nullable String nearest) {
    if (nearest == null) {
      context.error(id, token, message);
    } else {
      context
          .error(id, token, message + "; did you mean " + Wording.quote(nearest) + "?")
          .offer("Change to " + Wording.quote(nearest), Edit.replace(token, token, nearest));
    }
  }

  private void reportForeign(ForeignNames.Advice advice, String name, int token) {
    Report report = context.error(advice.id(), token, advice.message());
    String call = ForeignNames.replacementOfCall(name);
    if (advice.replacement() != null) {
      report.offer(
          "Change to " + Wording.quote(advice.replacement()),
          Edit.replace(token, token, advice.replacement()));
    } else if (call != null
        && token + 2 < context.tokens.size()
        && Wording.textOf(context.tokens, token + 1, token + 2).equals("()")) {
      report.offer("Change to " + Wording.quote(call), Edit.replace(token, token + 2, call));
    }
  }

  /** Reports {@code threadIdx.x} and its kin as one thing. False if the member is anything else. */
  boolean reportCudaIndex(NameExpression base, MemberExpression member) {
    String function = ForeignNames.CUDA_INDICES.get(base.getName());
    int dimension =
        function == null || member.getName() == null
            ? -1
            : List.of("x", "y", "z").indexOf(member.getName());
    if (dimension < 0 || context.scopes.find(base.getName()) != null) {
      return false;
    }

    String call = function + "(" + dimension + ")";
    context
        .error(
            ErrorId.CUDA_NAME,
            member,
            "'" + base.getName() + "." + member.getName() + "' is CUDA; in OpenCL C write " + call)
        .offer(
            "Change to " + Wording.quote(call),
            Edit.replace(member.getFirstToken(), member.getLastToken(), call));
    return true;
  }

  private @Nullable String suggest(String name, Wanted wanted) {
    String key = wanted + name;
    List<String> candidates = suggestions.containsKey(key) ? null : context.scopes.keysToSearch();
    if (candidates != null) {
      Builtins builtins = context.dialect.builtins;
      candidates.addAll(
          switch (wanted) {
            case VALUE -> builtins.constantNames();
            case FUNCTION -> Builtins.knownFunctionNames();
            case TYPE -> builtins.typeNames();
          });
      suggestions.put(
          key,
          Optional.ofNullable(
              NearNames.nearest(name, candidates, candidate -> fits(candidate, wanted))));
    }
    return suggestions.getOrDefault(key, Optional.empty()).orElse(null);
  }

  private boolean fits(String candidate, Wanted wanted) {
    if (candidate.indexOf(' ') >= 0) {
      return false;
    }
    Object found = context.scopes.find(candidate);
    return switch (wanted) {
      case VALUE ->
          found == null || found instanceof VariableSymbol || found instanceof EnumeratorSymbol;
      case FUNCTION ->
          found == null
              ? context.dialect.builtins.isFunction(candidate)
              : found instanceof FunctionSymbol || found instanceof FileScope.Overloads;
      case TYPE -> found == null || found instanceof TypedefSymbol;
    };
  }
}

package dev.kiln.lang.builtins;

import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The functions, type names and enumerators that one target has without any declaration. Overloads
 * are made when a name is first called, and each resolution is remembered. Any thread may use it.
 */
public final class Builtins {
  private static final Map<Target, Builtins> BY_TARGET = new ConcurrentHashMap<>();
  private static final Pattern NAMED_SPACE = Pattern.compile("(global|local|private) ");

  /** A name's overloads: those that the target has, and the rest with what each needs. */
  private record Function(
      List<Signature> available, List<Missing> missing, Map<Call, Resolution> resolved) {}

  private record Missing(Signature signature, String needs) {}

  private final Target target;
  private final BuiltinTypes names;
  private final Map<String, Type> types;
  private final Map<String, Function> functions = new ConcurrentHashMap<>();
  private volatile @Nullable List<String> functionNames;

  private Builtins(Target target) {
    this.target = target;
    names = new BuiltinTypes(target.addressBits());
    types = new HashMap<>();
    for (Map.Entry<String, Type> type : names.types.entrySet()) {
      if (unmetByName(type.getKey()) == null) {
        types.put(type.getKey(), type.getValue());
      }
    }
  }

  /** Keep the result: finding it hashes the whole target. */
  public static Builtins of(Target target) {
    return BY_TARGET.computeIfAbsent(target, Builtins::new);
  }

  /** Whether some target has a function of this name. */
  public static boolean isKnownFunction(String name) {
    return !BuiltinTable.INSTANCE.entriesOf(name).isEmpty();
  }

  /** The functions that some target has. Unlike {@link #functionNames}, it expands no overload. */
  public static Set<String> knownFunctionNames() {
    return Collections.unmodifiableSet(BuiltinTable.INSTANCE.names());
  }

  /** What a function does, in a sentence or two of plain text; empty for other names. */
  public static String describe(String name) {
    List<BuiltinTable.Entry> entries = BuiltinTable.INSTANCE.entriesOf(name);
    return entries.isEmpty()
        ? ""
        : entries.get(0).bindings().substituteInProse(entries.get(0).description());
  }

  /**
   * The type with this name, keywords such as {@code int} included. An image is read-only. Number
   * and image types are found even where the device lacks them, so that the message can say so.
   */
  public @Nullable Type type(String name) {
    return types.get(name);
  }

  public Set<String> typeNames() {
    return Set.copyOf(types.keySet());
  }

  /** The value of an enumerator such as {@code memory_order_relaxed}, whose type is int. */
  public @Nullable Long constant(String name) {
    return unmetByName(name) == null ? names.constants.get(name) : null;
  }

  public List<String> constantNames() {
    return names.constants.keySet().stream().filter(n -> constant(n) != null).sorted().toList();
  }

  public boolean isFunction(String name) {
    return !signatures(name).isEmpty();
  }

  /** The functions that this target has, by name. The first call expands them all. */
  public List<String> functionNames() {
    List<String> all = functionNames;
    if (all == null) {
      all = BuiltinTable.INSTANCE.names().stream().filter(this::isFunction).sorted().toList();
      functionNames = all;
    }
    return all;
  }

  /** The overloads that this target has. */
  public List<Signature> signatures(String name) {
    return isKnownFunction(name) ? function(name).available() : List.of();
  }

  /**
   * For a function, type or constant that this target lacks and another has, words that finish "it
   * needs": {@code OpenCL C 2.0}, or {@code the extension cl_khr_fp16}. Else null.
   */
  public @Nullable String requirement(String name) {
    if (!isKnownFunction(name)) {
      return unmetByName(name);
    }
    Function function = function(name);
    return function.available().isEmpty() ? function.missing().get(0).needs() : null;
  }

  /** Resolves a call. An argument of the error type fits every parameter. */
  public Resolution resolve(String name, List<Argument> arguments) {
    Function function = function(name);
    Call call = Call.of(arguments);
    Resolution known = call == null ? null : function.resolved().get(call);
    if (known != null) {
      return known;
    }
    Resolution resolution = choose(function, arguments);
    if (call != null) {
      function.resolved().put(call, resolution);
    }
    return resolution;
  }

  private Resolution choose(Function function, List<Argument> arguments) {
    List<Signature> candidates = PolymorphicCalls.narrowByBlock(function.available(), arguments);
    List<Signature> best = Overloads.best(candidates, Signature::type, arguments);
    if (best.size() == 1) {
      TypeLayout layout = TypeLayout.forAddressBits(target.addressBits());
      return PolymorphicCalls.complete(best.get(0), arguments, layout);
    }
    List<Missing> all = new ArrayList<>(function.missing());
    best.forEach(signature -> all.add(new Missing(signature, "")));
    List<Missing> fitting = Overloads.best(all, each -> each.signature().type(), arguments);
    if (fitting.size() == 1 && !fitting.get(0).needs().isEmpty()) {
      return new Resolution.Unavailable(fitting.get(0).needs());
    } else if (!best.isEmpty()) {
      return new Resolution.Ambiguous(best);
    }
    return function.available().isEmpty() && !function.missing().isEmpty()
        ? new Resolution.Unavailable(function.missing().get(0).needs())
        : new Resolution.NoMatch(function.available());
  }

  private Function function(String name) {
    Function known = functions.get(name);
    return known != null ? known : functions.computeIfAbsent(name, this::expand);
  }

  private Function expand(String name) {
    List<Signature> available = new ArrayList<>();
    List<Missing> missing = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (BuiltinTable.Spelled spelled : withoutNamedTwins(name)) {
      Signature signature = names.signature(name, spelled.text());
      List<String> needs = new ArrayList<>(spelled.needs());
      Needs.addFor(signature.result(), needs);
      for (Type parameter : signature.parameters()) {
        Needs.addFor(parameter, needs);
      }
      String unmet = Needs.unmet(needs, target);
      if (unmet != null) {
        missing.add(new Missing(signature, unmet));
      } else if (seen.add(spelled.text())) {
        available.add(signature);
      }
    }
    return new Function(List.copyOf(available), missing, new ConcurrentHashMap<>());
  }

  /** Where a generic pointer can be passed, that overload stands for those of the named spaces. */
  private List<BuiltinTable.Spelled> withoutNamedTwins(String name) {
    List<BuiltinTable.Spelled> all = BuiltinTable.INSTANCE.signaturesOf(name);
    if (!target.has(Features.GENERIC_ADDRESS_SPACE)) {
      return all;
    }
    Set<String> texts = new HashSet<>();
    all.forEach(spelled -> texts.add(spelled.text()));
    all.removeIf(
        spelled -> {
          String twin = NAMED_SPACE.matcher(spelled.text()).replaceAll("generic ");
          return !twin.equals(spelled.text()) && texts.contains(twin);
        });
    return all;
  }

  private @Nullable String unmetByName(String name) {
    String need = names.needs.get(name);
    return need == null ? null : Needs.unmet(List.of(need), target);
  }
}

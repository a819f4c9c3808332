package dev.kiln.assist.hover;

import dev.kiln.assist.names.DeclaringTokens;
import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.Scope;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.builtins.Signature;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.Constant;
import dev.kiln.lang.symbols.EnumeratorSymbol;
import dev.kiln.lang.symbols.FieldSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.EnumType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.TypedefType;
import dev.kiln.lang.types.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes a symbol, for hover and for completion. */
public final class SymbolDescriptions {
  private static final int MOST_ROWS = 24;
  private static final int MOST_OVERLOADS = 6;

  private SymbolDescriptions() {}

  /** Describes a symbol that is named in {@code around}, or else at the scope's offset. */
  public static Description of(Scope scope, Symbol symbol, @Nullable PlacedDeclaration around) {
    TypeLayout layout = TypeLayout.forAddressBits(scope.file().analysis().target().addressBits());
    if (symbol instanceof BuiltinSymbol builtin) {
      return ofBuiltin(builtin, scope.builtins(), layout);
    }
    List<Mention> declaring = DeclaringTokens.of(scope, symbol, around);
    return Description.ofCode(code(symbol))
        .andProse(DocComments.of(declaring))
        .andProse(symbol instanceof TypedefSymbol ? "" : alias(symbol.type()))
        .andProse(value(symbol))
        .andProse(
            symbol instanceof FieldSymbol field
                ? Facts.layout(field.field(), layout)
                : Facts.layout(symbol.type(), layout));
  }

  private static String code(Symbol symbol) {
    if (symbol instanceof FunctionSymbol function) {
      String signature = function.signature();
      return signature.length() <= 100 ? signature : signature.replace(", ", ",\n    ");
    } else if (symbol instanceof TypedefSymbol typedef) {
      Type aliased = typedef.type().aliased();
      return aliased instanceof RecordType || aliased instanceof EnumType
          ? "typedef " + definition(aliased) + " " + symbol.name()
          : "typedef " + aliased.declare(symbol.name());
    } else if (symbol instanceof TagSymbol) {
      return definition(symbol.type().bare());
    } else if (symbol instanceof LabelSymbol) {
      return symbol.name() + ":";
    } else if (symbol instanceof VariableSymbol
        && symbol.type().addressSpace() == AddressSpace.PRIVATE) {
      // Of a pointer, people want to know where it points; that it is private is only noise.
      String declared = symbol.type().declare(symbol.name()).replace("*private ", "*");

      boolean isPlain =
          !Types.innermostElement(symbol.type()).isPointer()
              && !(symbol.type().bare() instanceof ImageType);
      return isPlain && !declared.contains("private ") ? "private " + declared : declared;
    }
    return symbol.type().declare(symbol.name());
  }

  private static String definition(Type type) {
    if (type instanceof RecordType recordType && recordType.isComplete()) {
      return body(
          recordType.tag() == null ? recordType.keyword() : recordType.name(),
          recordType.fields().stream()
              .map(field -> field.type().declare(field.name()) + ";")
              .toList());
    } else if (type instanceof EnumType enumeration) {
      return body(
          enumeration.tag() == null ? "enum" : enumeration.name(),
          enumeration.enumerators().stream()
              .map(each -> each.name() + " = " + each.value() + ",")
              .toList());
    }
    return type.spelling();
  }

  private static String body(String head, List<String> rows) {
    return head + " {\n" + shortened(rows, MOST_ROWS).indent(2) + "}";
  }

  private static String shortened(List<String> rows, int most) {
    return rows.size() <= most
        ? String.join("\n", rows)
        : String.join("\n", rows.subList(0, most)) + "\n// and " + (rows.size() - most) + " more";
  }

  /** What the user's name for a number or vector type stands for. */
  private static String alias(Type type) {
    return type.unqualified() instanceof TypedefType named && named.component() != null
        ? named.name() + " is " + named.bare().spelling() + "."
        : "";
  }

  private static String value(Symbol symbol) {
    if (symbol instanceof EnumeratorSymbol enumerator) {
      return Facts.value(new Constant.Integral(enumerator.value()), symbol.type());
    }
    return symbol instanceof VariableSymbol variable
        ? Facts.value(variable.value(), symbol.type())
        : "";
  }

  private static Description ofBuiltin(BuiltinSymbol symbol, Builtins builtins, TypeLayout layout) {
    String name = symbol.name();
    String needs = builtins.requirement(name);
    Long constant = builtins.constant(name);
    Description description =
        switch (symbol.kind()) {
          case FUNCTION ->
              Description.ofCode(overloads(symbol, builtins)).andProse(Builtins.describe(name));
          case TYPE ->
              Description.ofCode(name)
                  .andProse(Glossary.describeType(name, symbol.type()))
                  .andProse(Facts.layout(symbol.type(), layout));
          case CONSTANT ->
              Description.ofCode(name).andProse(constant == null ? "" : "Value: " + constant);
        };
    return description.andProse(needs == null ? "" : "It needs " + needs + ".");
  }

  /** The overload that the call chose, or else the first few. */
  private static String overloads(BuiltinSymbol symbol, Builtins builtins) {
    List<Signature> all = builtins.signatures(symbol.name());
    return all.stream()
        .filter(signature -> signature.type().equals(symbol.type()))
        .findFirst()
        .map(Signature::spelling)
        .orElseGet(() -> shortened(all.stream().map(Signature::spelling).toList(), MOST_OVERLOADS));
  }
}

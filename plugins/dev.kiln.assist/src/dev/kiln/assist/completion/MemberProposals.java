package dev.kiln.assist.completion;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Scope;
import dev.kiln.assist.names.TextBefore;
import dev.kiln.lang.symbols.FieldSymbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Offers the fields of a struct, or the swizzles that fit a vector. */
final class MemberProposals {
  private static final String LETTERS = "xyzw";
  private static final String COLOURS = "rgba";
  private static final String DIGITS = "0123456789abcdef";

  private MemberProposals() {}

  static void offer(TextBefore before, Scope scope, Proposals proposals) {
    Type type = new OperandTypes(before, scope).beforeMemberOperator();
    if (type.bare() instanceof RecordType recordType) {
      NameProposals names = new NameProposals(scope, proposals);
      recordType.namedFields().forEach(field -> names.offer(new FieldSymbol(field)));
    } else if (type.bare() instanceof VectorType vector) {
      offerSwizzles(vector, scope.file().analysis().target(), proposals);
    }
  }

  private static void offerSwizzles(VectorType vector, Target target, Proposals proposals) {
    int length = vector.length();
    BiConsumer<String, Integer> offer =
        (name, count) ->
            proposals.offer(
                NameKind.SWIZZLE,
                name,
                VectorType.orScalar(vector.element(), count).spelling(),
                "");
    String typed = proposals.prefix();
    if (length <= LETTERS.length()) {
      selections(LETTERS.substring(0, length), typed, true)
          .forEach(name -> offer.accept(name, name.length()));
      if (!typed.isEmpty() && target.atLeast(Version.CL3_0)) {
        selections(COLOURS.substring(0, length), typed, true)
            .forEach(name -> offer.accept(name, name.length()));
      }
    }
    selections(DIGITS.substring(0, length), typed.isEmpty() ? "" : typed.substring(1), false)
        .forEach(digits -> offer.accept("s" + digits, digits.length()));
    List.of("lo", "hi", "even", "odd")
        .forEach(name -> offer.accept(name, vector.storedLength() / 2));
  }

  /** What has been typed, that with each component added, and perhaps the runs from the first. */
  private static List<String> selections(String components, String typed, boolean withRuns) {
    List<String> selections = new ArrayList<>();
    if (typed.chars().allMatch(c -> components.indexOf(c) >= 0)) {
      selections.add(typed);
      components.chars().forEach(component -> selections.add(typed + (char) component));
    }
    for (int count = 2; withRuns && count <= components.length(); count++) {
      selections.add(components.substring(0, count));
    }
    selections.removeIf(each -> each.length() != 1 && !VectorType.LENGTHS.contains(each.length()));
    return selections;
  }
}

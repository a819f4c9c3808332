package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.AddressSpace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds each access against those since the last barrier that fenced its memory. Global memory is
 * looked at only where a barrier with other flags shows that an exchange was meant.
 */
final class Races {
  private static final int MOST_PENDING = 48;

  /** Keeps the cost of a function with very many accesses small; the rest go unchecked. */
  private static final int MOST_PAIRS = 2000;

  private static final int LOCAL_FENCE = 1;
  private static final int GLOBAL_FENCE = 2;

  /** An access, and a barrier since then whose flags left its memory out. */
  private record Pending(Step step, @Nullable Step barrier) {}

  private final List<Long> requiredShape;
  private final List<Finding> findings;
  private final Map<Term, List<Pending>> pending = new HashMap<>();
  private final Map<Term, Set<Effect>> writes = new HashMap<>();
  private final Map<Term, Step> copies = new HashMap<>();
  private final Set<Term> flagged = new HashSet<>();
  private final Set<Integer> reported = new HashSet<>();
  private boolean hasUnknownWrites;
  private boolean hasWaited;

  /** A copy that nothing waits for at all is found without this analysis. */
  private boolean waits;

  private int pairs;

  Races(List<Long> requiredShape, List<Finding> findings) {
    this.requiredShape = isUsable(requiredShape) ? requiredShape : List.of();
    this.findings = findings;
  }

  static boolean isUsable(List<Long> shape) {
    return shape.size() == 3
        && shape.stream().allMatch(side -> side >= 1 && side <= 1024)
        && shape.get(0) * shape.get(1) * shape.get(2) <= 4096;
  }

  /** Gives the steps without the accesses to what was flagged, so that it is flagged once. */
  List<Step> check(List<Step> steps) {
    steps.forEach(step -> noteWrite(step.effect()));
    waits = steps.stream().anyMatch(step -> step.effect().kind() == Effect.Kind.WAIT);
    for (Step step : steps) {
      Term object = step.effect().subject().object();
      switch (step.effect().kind()) {
        case BARRIER -> fence(step);
        case ANYTHING, COLLECTIVE -> pending.clear();
        case WAIT -> hasWaited = true;
        case COPY -> {
          if (object != null && !hasWaited) {
            copies.put(object, step);
          }
        }
        default -> {
          if (object != null) {
            access(step, object);
          }
        }
      }
      hasWaited |= step.effect().kind() == Effect.Kind.ANYTHING;
    }
    return steps.stream()
        .filter(
            step ->
                !step.effect().isAccess() || !flagged.contains(step.effect().subject().object()))
        .toList();
  }

  private void noteWrite(Effect effect) {
    Term object = effect.subject().object();
    if (effect.isWrite()
        || effect.kind() == Effect.Kind.COPY
        || effect.kind() == Effect.Kind.ATOMIC) {
      if (object == null) {
        hasUnknownWrites |= effect.space() != AddressSpace.GLOBAL;
      } else {
        writes.computeIfAbsent(object, key -> new LinkedHashSet<>()).add(effect);
      }
    }
    hasUnknownWrites |= effect.kind() == Effect.Kind.ANYTHING;
  }

  private void fence(Step barrier) {
    Term flags = barrier.effect().subject();
    for (List<Pending> accesses : pending.values()) {
      accesses.removeIf(
          access -> {
            Effect effect = access.step().effect();
            int needed = effect.space() == AddressSpace.LOCAL ? LOCAL_FENCE : GLOBAL_FENCE;
            // A read is over once every work-item has arrived, whatever the flags are.
            return !flags.isConstant() || (flags.number() & needed) != 0 || !effect.isWrite();
          });
      accesses.replaceAll(
          access -> access.barrier() == null ? new Pending(access.step(), barrier) : access);
    }
    pending.values().removeIf(List::isEmpty);
  }

  private void access(Step step, Term object) {
    Effect effect = step.effect();
    if (effect.space() == AddressSpace.GENERIC) {
      return;
    }
    checkCopy(step, object);
    List<Pending> earlier = pending.computeIfAbsent(object, key -> new ArrayList<>());
    for (Pending other : earlier) {
      if (conflicts(other, effect, object)) {
        report(other, step);
        flagged.add(object);
        earlier.clear();
        return;
      }
    }
    if (effect.isWrite() || effect.space() == AddressSpace.LOCAL) {
      earlier.removeIf(other -> other.step().effect().equals(effect));
      if (earlier.size() == MOST_PENDING) {
        earlier.remove(MOST_PENDING / 2);
      }
      earlier.add(new Pending(step, null));
    }
  }

  private boolean conflicts(Pending earlier, Effect later, Term object) {
    Effect first = earlier.step().effect();
    if (first.kind() == later.kind() || (first.isWrite() && later.isWrite())) {
      return false;
    } else if (later.space() == AddressSpace.GLOBAL && earlier.barrier() == null) {
      return false;
    }
    boolean firstWrites =
        first.isWrite() || (first.kind() == Effect.Kind.ATOMIC && !later.isWrite());
    boolean isComplete = !hasUnknownWrites && object.kind() != Term.Kind.PARAMETER;
    Collection<Effect> all = isComplete ? writes.getOrDefault(object, Set.of()) : null;
    return pairs++ < MOST_PAIRS
        && Meeting.happens(
            firstWrites ? first : later, firstWrites ? later : first, all, requiredShape);
  }

  /** Only before the first wait: after it, one half of a buffer may be read as the other fills. */
  private void checkCopy(Step access, Term object) {
    Step copy = hasWaited ? null : copies.remove(object);
    if (copy != null
        && access.effect().kind() == Effect.Kind.READ
        && copy.effect().subject().equals(object)
        && waits) {
      String message =
          "'"
              + access.effect().name()
              + "' is read before wait_group_events has finished the copy to it";
      add(
          access
              .finding(Check.MISSING_WAIT, message)
              .withRemark("the copy starts here", copy.place().first(), copy.place().first()));
    }
  }

  private void report(Pending earlier, Step later) {
    Step first = earlier.step();
    Step barrier = earlier.barrier();
    if (barrier != null) {
      add(wrongFence(barrier, later));
      return;
    }
    boolean wasRead = first.effect().kind() == Effect.Kind.READ;
    String message =
        "'%s' is %s%s while another work-item may still be %s the same place; a barrier is missing"
            .formatted(
                later.effect().name(),
                later.effect().kind() == Effect.Kind.READ ? "read" : "written",
                later.inCallee(),
                wasRead ? "reading" : "writing");
    String remark = "the other work-item's " + (wasRead ? "read" : "write") + first.inCallee();
    add(
        later
            .finding(Check.MISSING_BARRIER, message)
            .withRemark(remark, first.place().first(), first.place().last()));
  }

  private static Finding wrongFence(Step barrier, Step later) {
    boolean isLocal = later.effect().space() == AddressSpace.LOCAL;
    String flag = isLocal ? "CLK_LOCAL_MEM_FENCE" : "CLK_GLOBAL_MEM_FENCE";
    String message =
        "work-items exchange %s memory ('%s') across this barrier%s, but its flags lack %s"
            .formatted(
                later.effect().space().spelling(), later.effect().name(), barrier.inCallee(), flag);
    Finding finding =
        barrier
            .finding(Check.WRONG_FENCE, message)
            .withRemark(
                "another work-item's write is used here",
                later.place().first(),
                later.place().last());
    if (barrier.place() instanceof Expr.BuiltinCall call) {
      Expr flags = call.arguments().get(0);
      return finding.withRemedy(
          "Add " + flag, Edit.after(flags.first(), flags.last(), " | " + flag));
    }
    return finding;
  }

  private void add(Finding finding) {
    if (reported.add(finding.first())) {
      findings.add(finding);
    }
  }
}

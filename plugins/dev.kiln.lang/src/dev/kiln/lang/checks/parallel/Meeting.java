package dev.kiln.lang.checks.parallel;

import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Looks for two work-items of a group, of which one writes where the other reads.
 *
 * <p>The size of the group and the kernel's arguments are not known, and right code often relies on
 * them. So the meeting must happen for every sample that the code could be meant for. Code that
 * uses {@code get_local_size} is tried at several sizes. Other code is tried at the smallest size
 * at which the read finds something written, since it can hardly be meant for a smaller one.
 */
final class Meeting {
  private static final int MOST_ITEMS = 1024;
  private static final int MOST_WRITES = 32;

  /** For unknowns that only conditions use: first a bound that excludes nothing, then flags. */
  private static final long[] BOUNDS = {1 << 20, 1, 0};

  private enum Verdict {
    MEET,
    APART,
    /** The code cannot be meant for this sample. */
    UNLIKELY,
    OUT_OF_BOUNDS
  }

  private final Effect write;
  private final Effect read;
  private final @Nullable Collection<Effect> allWrites;
  private final List<Term> writeGuard;
  private final List<Term> readGuard;
  private final List<Term> addressLeaves;

  private Meeting(Effect write, Effect read, @Nullable Collection<Effect> allWrites) {
    this.write = write;
    this.read = read;
    this.allWrites = allWrites;
    addressLeaves = List.copyOf(Sample.leavesOf(List.of(read.subject(), write.subject())));
    writeGuard = toTry(write, read);
    readGuard = toTry(read, write);
  }

  /**
   * Whether they meet.
   *
   * @param allWrites every write to the object; null if some are not known
   * @param requiredShape the group's size if the kernel fixes it, or none
   */
  static boolean happens(
      Effect write, Effect read, @Nullable Collection<Effect> allWrites, List<Long> requiredShape) {
    if (!isKnown(write) || !isKnown(read)) {
      return false;
    }
    // Where the data picks the place to write, it may well give each work-item its own.
    boolean isScattered = write.subject().has(Term.FROM_DATA) && write.kind() != Effect.Kind.ATOMIC;
    boolean isByMany =
        !write.subject().has(Term.VARIES) && SameAddress.manyPass(write.guard(), false);
    // Everyone writing one address is another check's finding.
    boolean isCrowded = isByMany && write.isWrite() && read.kind() == Effect.Kind.READ;
    if (isScattered || isCrowded || (dependsOnData(write) && dependsOnData(read))) {
      return false;
    }
    return new Meeting(write, read, allWrites).happensAtLikelySizes(requiredShape);
  }

  private static boolean isKnown(Effect access) {
    Term address = access.subject();
    Term object = Objects.requireNonNull(address.object());
    return !address.has(Term.UNSURE)
        && address.parameters() == object.parameters()
        && access.guard().stream().allMatch(Term::isKnown);
  }

  private static boolean dependsOnData(Effect access) {
    return access.guard().stream().anyMatch(condition -> condition.has(Term.FROM_DATA));
  }

  /** A condition on data, or on unknowns that nothing else here uses, is taken to hold. */
  private List<Term> toTry(Effect access, Effect other) {
    boolean otherHasOwn =
        other.guard().stream().anyMatch(c -> isFree(c) && !access.guard().contains(c));
    return access.guard().stream()
        .filter(
            c ->
                !c.has(Term.FROM_DATA)
                    && (!isFree(c) || (otherHasOwn && !other.guard().contains(c))))
        .toList();
  }

  private boolean isFree(Term condition) {
    return !condition.has(Term.VARIES)
        && Sample.leavesOf(List.of(condition)).stream()
            .anyMatch(
                leaf ->
                    (leaf.kind() == Term.Kind.OPAQUE && !addressLeaves.contains(leaf))
                        || leaf.kind() == Term.Kind.GROUP_ID);
  }

  private boolean happensAtLikelySizes(List<Long> requiredShape) {
    if (!requiredShape.isEmpty()) {
      return tryShape(requiredShape) == Verdict.MEET;
    }
    int dimensions = Sample.dimensionsOf(addressLeaves);
    dimensions =
        dimensions != 0
            ? dimensions
            : Math.max(1, Sample.dimensionsOf(writeGuard) | Sample.dimensionsOf(readGuard));
    boolean suitsAnySize =
        addressLeaves.stream().anyMatch(leaf -> leaf.kind() == Term.Kind.LOCAL_SIZE);
    int met = 0;
    for (long side = suitsAnySize ? 8 : 4;
        Math.pow((double) side, Integer.bitCount(dimensions)) <= MOST_ITEMS;
        side *= 2) {
      Verdict verdict = tryShape(Sample.shapeOf(side, dimensions));
      if (verdict == Verdict.APART || verdict == Verdict.OUT_OF_BOUNDS) {
        return verdict == Verdict.OUT_OF_BOUNDS && met > 0;
      } else if (verdict == Verdict.MEET && ++met == (suitsAnySize ? 4 : 1)) {
        return true;
      }
    }
    return met > 0;
  }

  /** An unknown in an address is tried as a small number and as a multiple of the group's side. */
  private Verdict tryShape(List<Long> shape) {
    boolean hasUnknowns = addressLeaves.stream().anyMatch(leaf -> leaf.kind() == Term.Kind.OPAQUE);
    long side = Collections.max(shape);
    Verdict large = tryValues(shape, side, 0);
    if (!hasUnknowns || (large != Verdict.MEET && large != Verdict.OUT_OF_BOUNDS)) {
      return large;
    }
    Verdict small = tryValues(shape, Math.max(2, side / 2 - 1), 1);
    return small == Verdict.UNLIKELY ? large : small;
  }

  private Verdict tryValues(List<Long> shape, long unit, long data) {
    List<Term> unknowns =
        addressLeaves.stream()
            .filter(leaf -> leaf.kind() == Term.Kind.OPAQUE && !leaf.has(Term.VARIES))
            .toList();
    for (long bound : BOUNDS) {
      Sample sample =
          new Sample(
              shape,
              term ->
                  term.has(Term.VARIES)
                      ? data
                      : unknowns.contains(term) ? unit * (2L * unknowns.indexOf(term) + 1) : bound);
      BitSet writers = sample.passing(writeGuard);
      BitSet readers = sample.passing(readGuard);
      if (!writers.isEmpty() && !readers.isEmpty()) {
        return compare(
            sample, new Footprint(sample, write, writers), new Footprint(sample, read, readers));
      }
    }
    return Verdict.UNLIKELY;
  }

  private Verdict compare(Sample sample, Footprint written, Footprint seen) {
    Term object = Objects.requireNonNull(write.subject().object());
    long size = object.kind() == Term.Kind.PARAMETER ? 0 : object.number();
    if (size > 0 && Math.max(written.end(), seen.end()) > size) {
      return Verdict.OUT_OF_BOUNDS;
    } else if (written.overlaps(seen, true)) {
      return Verdict.MEET;
    } else if (allWrites == null || allWrites.size() > MOST_WRITES) {
      return Verdict.APART;
    }
    for (Effect other : allWrites) {
      if (!other.isAccess() || other.subject().has(Term.UNSURE | Term.FROM_DATA)) {
        return Verdict.APART;
      }
      List<Term> guard =
          other.guard().stream()
              .filter(c -> c.isKnown() && !c.has(Term.FROM_DATA) && !isFree(c))
              .toList();
      if (new Footprint(sample, other, sample.passing(guard)).overlaps(seen, false)) {
        return Verdict.APART;
      }
    }
    return Verdict.UNLIKELY;
  }
}

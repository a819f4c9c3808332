package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.types.AddressSpace;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that a work-item does and that others can notice.
 *
 * @param name of the variable or the builtin, for messages
 * @param subject the address, or a barrier's flags
 * @param guard the conditions under which it happens, all of which hold
 */
record Effect(
    Kind kind, String name, AddressSpace space, Term subject, long bytes, List<Term> guard) {

  /** An unknown amount of synchronisation and writing. */
  static final Effect ANYTHING =
      new Effect(Kind.ANYTHING, "", AddressSpace.NONE, Terms.UNSURE, 0, List.of());

  enum Kind {
    READ,
    WRITE,
    /** A write of a value that the whole group shares. */
    UNIFORM_WRITE,
    /** A write to an address that the work-item has read. */
    UPDATE,
    ATOMIC,
    BARRIER,
    /** A function that every work-item of the group must call. */
    COLLECTIVE,
    /** An asynchronous copy to the subject. */
    COPY,
    WAIT,
    ANYTHING
  }

  boolean isWrite() {
    return kind == Kind.WRITE || kind == Kind.UNIFORM_WRITE || kind == Kind.UPDATE;
  }

  boolean isAccess() {
    return isWrite() || kind == Kind.READ || kind == Kind.ATOMIC;
  }

  boolean needsWholeGroup() {
    return !isAccess() && kind != Kind.ANYTHING;
  }

  /** This effect of a summary, as one call under the caller's guard has it. */
  Effect calledWith(List<Term> arguments, List<Term> callerGuard) {
    List<Term> conditions = new ArrayList<>(callerGuard);
    guard.forEach(
        condition -> Guard.addConjuncts(Terms.substitute(condition, arguments), conditions));
    Term address = Terms.substitute(subject, arguments);
    return new Effect(kind, name, spaceOf(address, space), address, bytes, conditions);
  }

  /** Where a generic pointer points, if that can be told. */
  static AddressSpace spaceOf(Term address, AddressSpace declared) {
    Term object = address.object();
    if (declared != AddressSpace.GENERIC
        || object == null
        || object.kind() == Term.Kind.PARAMETER) {
      return declared;
    }
    return object.kind() == Term.Kind.LOCAL_OBJECT ? AddressSpace.LOCAL : AddressSpace.GLOBAL;
  }
}

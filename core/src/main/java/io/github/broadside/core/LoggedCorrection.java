package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * A correction or a take-back, as a save logs it.
 *
 * @param backTo for a take-back, the number of decisions at which the match stood
 * @param dropped the faces so far of an action that was waiting for real dice, and was taken back with the rest
 * @param changes an object from JSON pointers into the state to their new values
 */
record LoggedCorrection(String why, Option<Integer> backTo, Option<Vector<Integer>> dropped, Json changes) {}

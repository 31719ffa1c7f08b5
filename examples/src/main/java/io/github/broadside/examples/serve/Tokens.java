package io.github.broadside.examples.serve;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The secrets that links are made of. */
final class Tokens {
    private static final int BYTES = 18;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Tokens() {}

    static String fresh() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** A token that is made from another and a table's id, and from which the other cannot be worked out. */
    static String derived(String token, String id) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest((token + id).getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest, 0, BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform must provide SHA-256", e);
        }
    }

    /** A token from a file, which someone may have edited into one that could be guessed. */
    static String checked(String token) {
        if (!token.matches("[0-9a-f]{" + 2 * BYTES + "}")) {
            throw new IllegalArgumentException("A link's token is " + 2 * BYTES + " hexadecimal digits");
        }
        return token;
    }

    /** It takes as long whichever letter differs. */
    static boolean same(String one, String other) {
        return MessageDigest.isEqual(one.getBytes(StandardCharsets.UTF_8), other.getBytes(StandardCharsets.UTF_8));
    }
}

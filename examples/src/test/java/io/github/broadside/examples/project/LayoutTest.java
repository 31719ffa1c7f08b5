package io.github.broadside.examples.project;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.Launch;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Every game has the one shape of docs/architecture.md. */
@ParameterizedClass
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ValueSource(strings = {"Musket", "Fleet", "Boats", "Skirmish", "BloodBowl"})
class LayoutTest {
    private static final Seq<String> LAYERS = Vector.of("state", "rules", "forms", "display", "bot", "setup", "game");
    private static final int EXPORTED = -1;

    @Parameter
    String game;

    private String root;
    private JavaClasses classes;
    private Seq<String> exported;

    @BeforeParameterizedClassInvocation(injectArguments = false)
    void readTheModule() throws IOException {
        String module = game.toLowerCase(Locale.ROOT);
        root = "io.github.broadside." + module;
        classes = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages(root);
        String info = Files.readString(Launch.ROOT.resolve(module + "/src/main/java/module-info.java"));
        exported = Vector.ofAll(
                Pattern.compile("exports ([\\w.]+);").matcher(info).results().map(found -> found.group(1)));
    }

    private int layerOf(JavaClass type) {
        if (exported.contains(type.getPackageName())) {
            return EXPORTED;
        }
        String layer = type.getPackageName().substring(root.length() + 1).replaceFirst("\\..*", "");
        assertThat(LAYERS).as("the layer of %s", type.getName()).contains(layer);
        return LAYERS.indexOf(layer);
    }

    private boolean isDoor(JavaClass type) {
        return type.getName().matches(Pattern.quote(root + "." + game) + "(Setup|State|Edit)?(\\$.*)?");
    }

    @Test
    void aPackageUsesOnlyThoseAboveItAndOnlyTheDoorsCallInward() {
        Seq<Dependency> inward = Vector.ofAll(classes)
                .reject(this::isDoor)
                .flatMap(JavaClass::getDirectDependenciesFromSelf)
                .filter(use -> use.getTargetClass().getPackageName().startsWith(root))
                .filter(use -> layerOf(use.getTargetClass()) > layerOf(use.getOriginClass()));

        assertThat(inward.map(Dependency::getDescription)).isEmpty();
    }

    @Test
    void noPackagesBelowTheRootFormACycle() {
        slices().matching(root + ".(**)").should().beFreeOfCycles().check(classes);
    }

    @Test
    void theStateThrowsNoDice() {
        Seq<Dependency> uses = Vector.ofAll(classes)
                .filter(type -> layerOf(type) == LAYERS.indexOf("state"))
                .flatMap(JavaClass::getDirectDependenciesFromSelf);

        assertThat(uses).noneMatch(use -> use.getTargetClass().isAssignableTo(Dice.class));
    }

    @Test
    void oneJobHasOneName() {
        Seq<String> names = Vector.of(
                "state.%sPosition",
                "rules.%sReferee",
                "forms.%sForms",
                "forms.%sMenu",
                "display.%sPicture",
                "display.%sDescription",
                "display.%sObservation",
                "bot.%sBot",
                "bot.%sEvaluation",
                "setup.%sBox",
                "setup.%sScenarioFile",
                "game.%sGame");

        assertThat(Vector.ofAll(classes).map(JavaClass::getName))
                .containsAll(names.map(name -> root + "." + name.formatted(game)));
    }
}

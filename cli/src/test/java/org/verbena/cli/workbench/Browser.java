package org.verbena.cli.workbench;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ElementClickInterceptedException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.FluentWait;

/** Headless Chromium from the PATH. Elements are named by CSS selectors, and each step waits for its element. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ChromeDriver driver;

    /** Naming both programs keeps Selenium's manager, which downloads and reports, from running. */
    Browser(Path profile) {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "chromium and chromedriver are not on the PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
                        "--user-data-dir=" + profile);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
    }

    /** Loads a page afresh, also where only the fragment differs. */
    void open(String address) {
        driver.get("about:blank");
        driver.get(address);
    }

    void reload() {
        driver.navigate().refresh();
    }

    void resize(int width) {
        driver.manage().window().setSize(new Dimension(width, 900));
    }

    WebElement find(String selector) {
        return patiently(selector)
                .until(page -> page.findElements(By.cssSelector(selector)).stream()
                        .findFirst()
                        .orElse(null));
    }

    /** The texts of the matching elements as they are now. */
    List<String> texts(String selector) {
        List<?> texts =
                (List<?>) run("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector);
        return texts.stream().map(String::valueOf).toList();
    }

    void awaitText(String selector, String text) {
        patiently(selector).until(page -> texts(selector).stream().anyMatch(each -> each.contains(text)));
    }

    void await(String what, BooleanSupplier condition) {
        patiently("main").withMessage(what).until(page -> condition.getAsBoolean());
    }

    /** Waits until nothing on the page is loading. */
    void settle() {
        find("main > *");
        patiently("[aria-busy]").until(page -> texts("[aria-busy]").isEmpty());
    }

    void click(String selector, String text) {
        patiently(selector).until(page -> {
            int index = texts(selector).stream()
                    .map(each -> each.contains(text))
                    .toList()
                    .indexOf(true);
            List<WebElement> elements = page.findElements(By.cssSelector(selector));
            if (index < 0 || index >= elements.size()) {
                return false;
            }
            elements.get(index).click();
            return true;
        });
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** What the browser logged since the last call: script errors, policy violations and failed requests. */
    List<String> problems() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private FluentWait<ChromeDriver> patiently(String selector) {
        return new FluentWait<>(driver)
                .withTimeout(PATIENCE)
                .pollingEvery(Duration.ofMillis(50))
                .ignoring(StaleElementReferenceException.class, ElementClickInterceptedException.class)
                .withMessage(() -> selector + " holds " + texts(selector) + "; the page says " + texts("#toast, .state")
                        + problems());
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}

#include "core/guard/delivery.h"
#include "core/project/copies.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace muster::test {
namespace {

/// People and agents at work in the checkouts of one project. Every line that is written holds a word of its own, which
/// must be seen from then on, until somebody rewrites that line. From then on it must never be seen.
class RandomHistory
{
public:
    explicit RandomHistory(int seed)
        : m_random(seed)
        , m_folder(seed % 3 == 0 ? "/service" : "")
    {
        m_box.write(m_box.root() + m_folder + "/.claude/muster.json", "{}");
        m_box.write(".gitignore", ".claude/worktrees/\n");
        m_box.commitAll();
        m_box.write(m_box.root() + m_folder + '/' + kFiles[0],
                    ("# One\n\n## What\n\n- " + newWord() + "\n\n## Files\n\n- " + newWord() + '\n').toUtf8());
        if (seed % 2 == 0)
            m_box.commitAll();
    }

    QStringList steps;

    void playOneStep()
    {
        using Step = void (RandomHistory::*)(const QString &);
        constexpr std::array<Step, 16> choices = {
            &RandomHistory::startAgent,  &RandomHistory::startAgent,     &RandomHistory::report,
            &RandomHistory::report,      &RandomHistory::addToSpec,      &RandomHistory::rewriteLine,
            &RandomHistory::rewriteLine, &RandomHistory::commit,         &RandomHistory::commit,
            &RandomHistory::addWorktree, &RandomHistory::merge,          &RandomHistory::squash,
            &RandomHistory::amend,       &RandomHistory::removeWorktree, &RandomHistory::runCommandsAtOnce,
            &RandomHistory::undoLast};
        (this->*choices[m_random.bounded(int(choices.size()))])(anyCheckout());
    }

    [[nodiscard]] QString fault()
    {
        const Copies copies(Project::at(anyCheckout() + m_folder));
        QString seen;
        for (const QString &file : kFiles + QStringList{"docs/HANDOFFS.md"} + m_specs) {
            const Result<QString> text = copies.textOf(file);
            if (!text)
                return text.error().message;
            seen += *text;
        }
        // Each side of an overlap is shown as its author left it, for the person to choose.
        const QString settled = QString(seen).remove(QRegularExpression("(?s)<{7}((?!<{7}|>{7}).|(?R))*>{7}"));
        for (const auto &[word, isLive] : m_words.asKeyValueRange()) {
            if ((isLive ? seen : settled).contains(word) != isLive)
                return word + (isLive ? " is lost from:\n" : " is stale in:\n") + seen;
        }
        return {};
    }

private:
    inline static const QStringList kFiles = {"docs/tickets/one/spec.md", "docs/tickets/one/build.md"};

    QString anyCheckout() { return m_checkouts[m_random.bounded(m_checkouts.size())]; }
    [[nodiscard]] QString fileIn(const QString &checkout, const QString &file) const
    {
        return checkout + m_folder + '/' + file;
    }
    void note(const QString &checkout, const QString &what) { steps.append(checkout.section('/', -1) + ' ' + what); }

    QString newWord()
    {
        const QString word = QString("w%1x").arg(++m_count);
        m_words[word] = true;
        return word;
    }

    void startAgent(const QString &checkout)
    {
        note(checkout, "starts an agent");
        if (const auto delivered = guard::deliverTickets(Project::at(checkout + m_folder), {"one"}, Role()); !delivered)
            qFatal("%s", qUtf8Printable(delivered.error().message));
    }

    void report(const QString &checkout)
    {
        const QString word = newWord();
        note(checkout, "reports " + word);
        m_box.append(fileIn(checkout, kFiles[1]),
                     QString("\n## Build %1: mid\nVerdict: DONE\n- %2\n").arg(m_count).arg(word).toUtf8());
    }

    // Edits a line that has a word, in the copy that this checkout happens to have.
    void edit(const QString &checkout, const QString &file, bool keepsOld)
    {
        QString text = m_box.exists(fileIn(checkout, file)) ? m_box.read(fileIn(checkout, file)) : "";
        QList<QRegularExpressionMatch> words;
        for (const QRegularExpressionMatch &match : QRegularExpression(R"(w\d+x)").globalMatch(text))
            words.append(match);
        if (words.isEmpty())
            return;
        const QString old = words[m_random.bounded(words.size())].captured();
        const QString word = newWord();
        note(checkout, keepsOld ? "adds " + word + " below " + old : "rewrites " + old + " as " + word);
        m_words[old] = m_words[old] && keepsOld;
        m_box.write(fileIn(checkout, file), text.replace(old, keepsOld ? old + "\n- " + word : word).toUtf8());
    }

    void addToSpec(const QString &checkout) { edit(checkout, kFiles[0], true); }
    void rewriteLine(const QString &checkout) { edit(checkout, kFiles[m_random.bounded(2)], false); }

    void commit(const QString &checkout)
    {
        note(checkout, "commits");
        m_box.gitIn(checkout, {"add", "--all"});
        m_box.gitIn(checkout, {"commit", "--allow-empty", "-m", QString::number(++m_count)});
    }

    void addWorktree(const QString &from)
    {
        const QString name = QString("%1tree%2").arg(QChar('a' + m_random.bounded(26))).arg(++m_count);
        note(from, "makes " + name);
        m_checkouts.append(m_box.addWorktree((m_random.bounded(2) == 0 ? "../" : ".claude/worktrees/") + name, from));
    }

    void merge(const QString &checkout)
    {
        const QString other = anyCheckout();
        if (m_box.git({"-C", checkout, "merge", "--no-edit", m_box.gitIn(other, {"rev-parse", "HEAD"}).trimmed()})
                .status
            == 0)
            note(checkout, "merges " + other.section('/', -1));
        else
            m_box.git({"-C", checkout, "merge", "--abort"});
    }

    void squash(const QString &checkout)
    {
        if (!m_box.gitIn(".", {"status", "--porcelain"}).isEmpty())
            return;
        if (m_box.git({"merge", "--squash", m_box.gitIn(checkout, {"rev-parse", "HEAD"}).trimmed()}).status != 0) {
            m_box.gitIn(".", {"reset", "--merge"});
            return;
        }
        note(checkout, "is squashed");
        commit(m_box.root());
    }

    void amend(const QString & /*checkout*/)
    {
        note(m_box.root(), "amends");
        m_box.gitIn(".", {"add", "--all"});
        m_box.gitIn(".", {"commit", "--amend", "--allow-empty", "-m", QString::number(++m_count)});
    }

    // Only where git itself would lose nothing by it.
    void removeWorktree(const QString &checkout)
    {
        const QString head = m_box.gitIn(checkout, {"rev-parse", "HEAD"}).trimmed();
        if (m_box.git({"merge-base", "--is-ancestor", head, "HEAD"}).status == 0
            && m_box.git({"worktree", "remove", checkout}).status == 0) {
            note(checkout, "is removed");
            m_checkouts.removeOne(checkout);
        }
    }

    void runCommandsAtOnce(const QString &checkout)
    {
        const QString word = newWord();
        note(checkout, "starts a ticket " + word + " beside two handoffs");
        m_specs.append("docs/tickets/" + word + "/spec.md");
        QList<QStringList> commands = {{"--project", checkout + m_folder, "ticket", word}};
        for (int count = 0; count < 2; ++count)
            commands.append(
                {"--project", anyCheckout() + m_folder, "handoff", "add", "--from=mid", "--to=qa", newWord()});
        for (const Output &output : m_box.musterAtOnce(commands)) {
            if (output.status != 0)
                qFatal("%s", qUtf8Printable(output.err));
        }
    }

    void undoLast(const QString &checkout)
    {
        const Output output = m_box.muster({"--project", checkout + m_folder, "undo"});
        const QString word = QRegularExpression(R"(w\d+x)").match(output.out).captured();
        // Whether a ticket that was committed elsewhere since is gone too is git's to say, so it is no longer followed.
        if (output.status == 0 && m_words.remove(word) > 0)
            note(checkout, "undoes " + word);
    }

    Sandbox m_box;
    QRandomGenerator m_random;
    QString m_folder;
    QStringList m_checkouts = {m_box.root()};
    QStringList m_specs;
    QMap<QString, bool> m_words;
    int m_count = 0;
};

} // namespace

class HistoriesTest : public QObject
{
    Q_OBJECT

private slots:
    void noLineIsLostOrReadFromAStaleCopy_data()
    {
        QTest::addColumn<int>("seed");
        const int count = std::max(30, qEnvironmentVariableIntValue("MUSTER_HISTORIES"));
        for (int seed = 1; seed <= count; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void noLineIsLostOrReadFromAStaleCopy()
    {
        QFETCH(const int, seed);
        RandomHistory history(seed);
        for (int step = 0; step < 40; ++step) {
            history.playOneStep();
            const QString fault = history.fault();
            QVERIFY2(fault.isEmpty(), qUtf8Printable("After " + history.steps.join("; ") + ": " + fault));
        }
    }
};

MUSTER_TEST(HistoriesTest)

} // namespace muster::test

#include "historiestest.moc"

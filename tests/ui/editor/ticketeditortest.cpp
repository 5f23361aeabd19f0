#include "ui/editor/ticketeditor.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/openeditor.h"
#include "ui/editor/entrylist.h"
#include "ui/editor/growingedit.h"
#include "ui/editor/readinesspanel.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QScrollArea>

namespace muster::test {

class TicketEditorTest : public QObject
{
    Q_OBJECT

    struct OpenTicket
    {
        OpenTicket(const QByteArray &spec, const QString &file = {})
        {
            box.write("src/parser.py", "");
            box.write(".claude/muster.json", "{\"version\": 1, \"name\": \"x\", \"test_command\": \"make check\"}");
            project.reload();
            box.write(path("spec.md"), spec);
            editor.open(QDir::cleanPath(path(file)));
            activate(editor);
        }

        [[nodiscard]] QString path(const QString &file) const { return box.path("docs/tickets/t/" + file); }
        [[nodiscard]] QString text() const { return editor.currentEditor()->text(); }

        void focusField(const QString &name) const
        {
            QTRY_VERIFY(controlNamed<ui::GrowingEdit>(editor, name));
            auto *field = controlNamed<ui::GrowingEdit>(editor, name);
            field->setFocus();
            field->moveCursor(QTextCursor::End);
        }

        [[nodiscard]] QString tabs() const
        {
            const auto *bar = editor.findChild<QTabBar *>();
            QStringList names;
            for (int index = 0; index < bar->count(); ++index)
                names.append(bar->accessibleTabName(index));
            return names.join('|');
        }

        template<typename Part>
        [[nodiscard]] QString labelsIn() const
        {
            QStringList texts;
            for (const QLabel *label : editor.findChild<Part *>()->template findChildren<QLabel *>()) {
                if (label->isVisible())
                    texts.append(label->text());
            }
            return texts.join('|');
        }

        Sandbox box;
        ui::OpenProject project{box.root()};
        ui::TicketEditor editor{project};
    };

    static QByteArray completeSpec()
    {
        return "# Title\n<!-- mine -->\n## What\nA change that\nwraps.\n\n## Risks\nFew.\n\n## Files\n* "
               "`src/parser.py`\n\n"
               "## Constraints\n- one\n- two\n- three\n\n## Done means\n- [ ] exits 0\n\n## Tests that must pass\n- "
               "`pytest`\n";
    }

private slots:
    void aFormEditIsAOneLineDiff()
    {
        QByteArray spec = completeSpec().replace("\n", "\r\n");
        const OpenTicket ticket(spec);
        ticket.focusField("Constraints, entry 2");
        typeText(" more");
        pressSave();
        QCOMPARE(ticket.box.read(ticket.path("spec.md")), spec.replace("- two", "- two more"));
    }

    void formAndSourceShareOneHistory()
    {
        const OpenTicket ticket(completeSpec(), "spec.md");
        QVERIFY(qobject_cast<ui::MarkdownEdit *>(QApplication::focusWidget()));
        press(Qt::Key_End);
        typeText("d");
        const QString afterSource = ticket.text();
        ticket.editor.currentEditor()->setView(ui::EditorView::Form);
        QTest::qWait(0);
        QCOMPARE(controlNamed<QLineEdit>(ticket.editor, "Title")->text(), "Titled");
        ticket.focusField("What");
        typeText("\n\n## Not a section\n```\ncode\n```");
        VERIFY_CONTAINS(ticket.text(), "wraps.\n\n\\## Not a section\n```\ncode\n```\n\n## Risks");
        while (ticket.text() != afterSource && ticket.editor.isModified())
            press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ticket.text(), afterSource);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ticket.text(), completeSpec());
        QTRY_COMPARE(controlNamed<ui::GrowingEdit>(ticket.editor, "What")->text(), "A change that\nwraps.");
    }

    void everyEntryOfALongListCanBeEdited()
    {
        const OpenTicket ticket(completeSpec().replace("- two\n", QByteArray("- two\n").repeated(168)));
        ticket.focusField("Constraints, entry 80");
        for (const int left : {90, 10})
            QVERIFY(pressButton(ticket.editor, ui::EntryList::tr("Show more: %Ln entry(s) left", nullptr, left)));
        ticket.focusField("Constraints, entry 170");
        typeText(" more");
        VERIFY_CONTAINS(ticket.text(), "- three more\n");
    }

    void listsGrowAndShrinkFromTheKeyboard()
    {
        const OpenTicket ticket(completeSpec());
        ticket.focusField("Constraints, entry 1");
        press(Qt::CTRL | Qt::Key_A);
        press(Qt::Key_Delete);
        typeText("\n!\n\nfour\nfive\t");
        VERIFY_CONTAINS(ticket.text(), "## Constraints\n- two!\n- three\n- four\n- five\n\n");
        QVERIFY(pressButton(ticket.editor, "Constraints, remove entry 2"));
        QVERIFY(pressButton(ticket.editor, "Met: exits 0"));
        VERIFY_CONTAINS(ticket.text(), "- two!\n- four\n- five\n\n## Done means\n- [x] exits 0\n");
    }

    void anOutsideEditMidTypingIsKept()
    {
        const OpenTicket ticket(completeSpec());
        ticket.focusField("Constraints, entry 3");
        typeText(" a");
        ticket.box.write(ticket.path("spec.md"), completeSpec().replace("- one\n", "- zero\n- one\n"));
        QTRY_VERIFY(controlNamed<ui::GrowingEdit>(ticket.editor, "Constraints, entry 4"));
        typeText("b");
        VERIFY_CONTAINS(ticket.text(), "- zero\n- one\n- two\n- three ab\n\n");
    }

    void completesPathsAndMarksNewOnes()
    {
        const OpenTicket ticket("# T\n");
        ticket.focusField("Add a file");
        const auto suggests = [] {
            press(Qt::CTRL | Qt::Key_A);
            typeText("pars");
            return QApplication::activePopupWidget() != nullptr;
        };
        QTRY_VERIFY(suggests());
        press(Qt::Key_Down);
        typeText("\n\n");
        QVERIFY(!ticket.labelsIn<QScrollArea>().contains("|new"));
        typeText("src/lexer.py\n");
        QCOMPARE(ticket.text(), "# T\n\n## Files\n\n- `src/parser.py`\n- `src/lexer.py`\n");
        VERIFY_CONTAINS(ticket.labelsIn<QScrollArea>(), "|new");
    }

    void readinessFollowsTheForm()
    {
        const OpenTicket ticket("# T\n## What\nClean up the parser.\n## Constraints\n(A hint.)\n");
        const auto panel = [&] { return ticket.labelsIn<ui::ReadinessPanel>(); };
        QTRY_VERIFY(panel().contains("Files: missing|Constraints: placeholder"));
        VERIFY_CONTAINS(panel(), "no observable result");
        for (const char *field : {"Add a file", "Add a constraint", "Add a result"}) {
            ticket.focusField(field);
            typeText("new.py\n");
        }
        QVERIFY(pressButton(ticket.editor, "Add the project's test command: make check"));
        QTest::keyClick(controlNamed<QComboBox>(ticket.editor, "Level"), Qt::Key_End);
        QTRY_VERIFY2(panel().startsWith("Complete") && panel().contains("|Senior|"), qUtf8Printable(panel()));
        QVERIFY(!panel().contains("no observable result"));
        VERIFY_CONTAINS(ticket.text(), "- `make check`\n\n## Routing\n\n- Level: senior\n");
    }

    void tabsFollowTheFolder()
    {
        OpenTicket ticket(completeSpec(), "build.md");
        QVERIFY(!ticket.editor.currentEditor());
        ticket.box.write(ticket.path("build.md"), "## Build 1: mid\nVerdict: DONE\n");
        ticket.box.write(ticket.path("review-security.md"), "## Review\nVerdict: FAIL\n```\nVerdict: PASS\n```\n");
        QTRY_VERIFY2(ticket.tabs().endsWith("Build, DONE|Review, not written yet|review-security.md, FAIL"),
                     qUtf8Printable(ticket.tabs()));
        VERIFY_CONTAINS(ticket.text(), "Verdict: DONE");
        ticket.box.append(ticket.path("build.md"), "## Build 2: mid\nVerdict: BLOCKED\n");
        QTRY_VERIFY(ticket.tabs().contains("Build, BLOCKED"));
    }

    void editsAReportInItsWorktree()
    {
        OpenTicket ticket(completeSpec(), "build.md");
        const Sandbox &box = ticket.box;
        box.commitAll();
        QCOMPARE(box.git({"worktree", "add", ".claude/worktrees/w"}).status, 0);
        const QString report = box.path(".claude/worktrees/w/docs/tickets/t/build.md");
        box.write(report, "Verdict: DONE\n");
        ticket.editor.open(ticket.path("build.md"));
        QTRY_COMPARE(ticket.editor.currentPath(), report);
        typeText("\n");
        pressSave();
        QCOMPARE(box.read(report), "\nVerdict: DONE\n");
        QVERIFY(!box.exists(ticket.path("build.md")));
    }

    void startsAMissingReportFromItsTemplate()
    {
        const OpenTicket ticket(completeSpec(), "review.md");
        QVERIFY(pressButton(ticket.editor, "Start it from the template"));
        QVERIFY(!ticket.box.exists(ticket.path("review.md")));
        typeText("\nVerdict: PASS");
        pressSave();
        QVERIFY(ticket.box.read(ticket.path("review.md")).startsWith("## Review 1"));
        QTRY_VERIFY(ticket.tabs().endsWith("Review, PASS"));
    }

    void aLinkOpensItsTabAtTheHeading()
    {
        const OpenTicket ticket("[notes](scout.md#second)\n", "spec.md");
        ticket.box.write(ticket.path("scout.md"), "# First\n\n# Second\n");
        auto *preview = ticket.editor.findChild<ui::MarkdownPreview *>();
        QTest::mouseClick(preview->viewport(), Qt::LeftButton, {}, preview->visibleHotspots().at(0).area.center());
        QCOMPARE(ticket.editor.currentPath(), ticket.path("scout.md"));
        QCOMPARE(qobject_cast<ui::MarkdownEdit *>(QApplication::focusWidget())->textCursor().blockNumber(), 2);
    }

    void leavingForAnotherFileAsksFirst()
    {
        OpenTicket ticket(completeSpec(), "spec.md");
        ticket.box.write("PENDING.md", "one\ntwo\n");
        typeText("x");
        answerWith(QMessageBox::Cancel);
        QVERIFY(!ticket.editor.open(ticket.box.path("PENDING.md")));
        answerWith(QMessageBox::Discard);
        QVERIFY(ticket.editor.open(ticket.box.path("PENDING.md")));
        QCOMPARE(ticket.text(), "one\ntwo\n");
        QVERIFY(ticket.editor.open(ticket.path("spec.md")));
        QCOMPARE(ticket.text(), completeSpec());
    }
};

MUSTER_TEST(TicketEditorTest)

} // namespace muster::test

#include "ticketeditortest.moc"

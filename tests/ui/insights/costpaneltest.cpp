#include "ui/insights/costpanel.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace muster::test {

class CostPanelTest : public QObject
{
    Q_OBJECT

private slots:
    void breaksTheCostDownAndNamesWhatHasNoPrice()
    {
        const Sandbox box;
        const QString file = box.transcriptFolder() + "/s.jsonl";
        QString lines;
        for (const char *model : {"claude-opus-5-6", "local"})
            lines +=
                toJsonText({{"type", "assistant"},
                            {"timestamp", "2020-01-01T12:00:00Z"},
                            {"message", {{"id", model}, {"model", model}, {"usage", {{"output_tokens", 100000}}}}}},
                           -1);
        box.write(file, lines.toUtf8());

        ui::CostPanel panel(box.root());
        panel.show();
        const auto *table = panel.findChild<QTreeWidget *>();
        QTRY_COMPARE(table->topLevelItemCount(), 1);
        QCOMPARE(table->topLevelItem(0)->text(table->columnCount() - 1), "$2.00");
        VERIFY_CONTAINS(panel.findChild<ui::InlineBar *>()->message(), "no price for local");

        panel.findChild<QTabBar *>()->setCurrentIndex(int(usage::Dimension::Model));
        QCOMPARE(table->topLevelItem(1)->text(table->columnCount() - 1), "no price");
        panel.findChild<QComboBox *>()->setCurrentIndex(1);
        QTRY_VERIFY(!table->isVisible());
    }
};

MUSTER_TEST(CostPanelTest)

} // namespace muster::test

#include "costpaneltest.moc"

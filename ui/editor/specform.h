#pragma once

#include "core/tickets/flow/workflow.h"
#include "ui/editor/entrylist.h"
#include "ui/editor/routingcompleter.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace muster::ui {

/// A spec's parts as fields. It is a view of the editor's document, and holds nothing of its own.
class SpecForm : public QWidget
{
    Q_OBJECT

public:
    SpecForm(FileEditor &editor, const QString &projectRoot, RoutingCompleter *completer = nullptr);

    /// `testCommand` may be empty.
    void setTeam(const tickets::Workflow &workflow, const QString &testCommand);

protected:
    /// The fields are built when first shown, and kept up to date only while they are.
    void showEvent(QShowEvent *event) override;

private:
    void build();
    void addSection(const QString &title, const QString &hint, QWidget *content);
    QWidget *makeProse(tickets::Part part, int rows);
    QWidget *makeList(tickets::Part part, const QString &invitation);
    QWidget *makeTests();
    QWidget *makeRouting();
    QWidget *makeOrder();
    QComboBox *makeRoutingBox(const QString &caption, const QString &key);
    void refreshOrder(const tickets::Routing &routing);
    void refresh();
    void refreshRouting(const tickets::Spec &spec);

    QString m_root;
    SpecSession m_session;
    std::optional<tickets::Workflow> m_workflow;
    QString m_testCommand;

    RoutingCompleter *m_completer;
    PathCompleter *m_paths = nullptr;
    QScrollArea *m_scrolling = nullptr;
    QVBoxLayout *m_column = nullptr;
    QLineEdit *m_title = nullptr;
    QMap<tickets::Part, GrowingEdit *> m_prose;
    QList<EntryList *> m_lists;
    QPushButton *m_offerTestCommand = nullptr;
    QComboBox *m_priority = nullptr;
    GrowingEdit *m_dependencies = nullptr;
    GrowingEdit *m_labels = nullptr;
    QComboBox *m_level = nullptr;
    QComboBox *m_role = nullptr;
    QComboBox *m_attempts = nullptr;
    QComboBox *m_chore = nullptr;
};

/// The part's name in the user's language.
[[nodiscard]] QString labelOfPart(tickets::Part part);

} // namespace muster::ui

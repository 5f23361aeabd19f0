#pragma once

#include "ui/kit/job.h"
#include "ui/shell/destinations.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace muster::ui {

/// Ctrl+K: type, and jump to a ticket, a fact, a decision, a role or a page. It deletes itself when it closes.
class JumpDialog : public QDialog
{
    Q_OBJECT

public:
    JumpDialog(const Project &project, const QList<Destination> &pages, QWidget *parent);

    [[nodiscard]] const QList<Destination> &shown() const { return m_shown; }

signals:
    void chosen(const muster::ui::Destination &destination);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void showDestinations(const QList<Destination> &destinations);
    void choose();

    QLineEdit *m_text;
    QListWidget *m_list;
    QLabel *m_hint;
    QList<Destination> m_shown;
    std::shared_ptr<const Destinations> m_destinations;
    /// Enter was pressed before the results for the text were in.
    bool m_choosesWhenFound = false;
    Job m_reading;
    Job m_searching;
};

} // namespace muster::ui

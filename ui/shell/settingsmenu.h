#pragma once

#include <QMenu>

namespace muster::ui {

/// Appearance, language and the version.
class SettingsMenu : public QMenu
{
    Q_OBJECT

public:
    explicit SettingsMenu(QWidget *parent);

signals:
    /// The new language is stored; the window has to be built again to show it.
    void languageChosen();

private:
    void addChoice(QActionGroup *group, const QString &text, bool chosen, const std::function<void()> &choose);
};

} // namespace muster::ui

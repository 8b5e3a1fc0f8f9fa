#include "entropy/reader/roll_columns.hpp"

#include <algorithm>

#include "entropy/reader/column_patterns.hpp"
#include "entropy/reader/roll_words.hpp"

namespace radice::reader {
namespace {

/// Starts from all the columns, and takes away those that are shown not to hold rolls.
class ColumnChooser : SurveyedTable {
 public:
  ColumnChooser(const CellJudge& judge, const RollTable& table, const Survey& survey, bool discreet)
      : SurveyedTable(judge, table, survey), doubts_(judge, table, survey, discreet) {
    out_.way_out = doubts_.way_out();
  }

  ChosenColumns take_wanted(const std::vector<std::u16string>& wanted) {
    if (wanted.size() == 1 && lower_case(wanted.front()) == "all") {
      take_all(survey_.is_marked() && !doubts_.doubtful_mark());
    } else {
      for (const std::u16string& name : wanted) {
        const std::size_t place = find_wanted(name);
        if (includes(out_.read, place))
          doubts_.refuse(Code::invalid, {}, {doubts_.named({place}), " is chosen twice. Choose it once."});
        out_.read.push_back(place);
      }
    }
    doubts_.check_for_totals(out_.read);
    return std::move(out_);
  }

  ChosenColumns decide() {
    doubts_.check_marks();
    doubts_.check_for_tally(columns_.size() > 1 && naming_of(1) == Naming::rolls && naming_of(0) != Naming::rolls);
    take_all(survey_.is_marked());
    const bool has_header = !table_.header.empty();
    if (out_.read.size() > 1 && survey_.rows + (has_header ? 1 : 0) > 1) {
      skip_words();
      skip_numbering();
      const bool by_name = skip_unnamed();
      if (!by_name || out_.read.size() > 1) doubts_.check_patterns(out_.read);
      doubts_.check_order_of_dice(out_.read);
      doubts_.check_for_other_dice();
      doubts_.check_for_numbered_columns(out_.read);
    }
    doubts_.check_spellings(out_.read, has_header || !out_.notes.empty());
    doubts_.check_for_totals(out_.read);
    // A slip in a plain list of several lines is no reason to offer its columns.
    const auto often_bad = [&](const Column& column) {
      return column.filled >= 3 && 4 * column.faces < 3 * column.filled;
    };
    const bool table_like = has_header || !out_.notes.empty() || std::ranges::any_of(columns_, often_bad);
    if (columns_.size() < (survey_.is_marked() && out_.way_out.hint != "tally" ? 3 : 2) || !table_like)
      out_.way_out = {};
    return std::move(out_);
  }

 private:
  void skip(const Places& places, std::string_view why) {
    if (places.empty()) return;
    std::erase_if(out_.read, [&](std::size_t place) { return includes(places, place); });
    out_.notes.push_back({"column-skipped", concat({doubts_.named(places), places.size() == 1 ? " was" : " were",
                                                    " skipped, ", why, "."})});
  }

  [[nodiscard]] bool is_headed(const Column& column) const { return has_name(column) && !table_.may_be_title; }

  [[nodiscard]] Naming naming_of(std::size_t place) const {
    return is_headed(columns_[place]) ? judge_.naming_of(columns_[place].name) : Naming::other;
  }

  void take_all(bool but_marks) {
    for (std::size_t place = but_marks ? 1 : 0; place < columns_.size(); ++place) {
      if (columns_[place].filled > 0 || naming_of(place) == Naming::rolls) out_.read.push_back(place);
    }
    if (!but_marks) return;
    out_.numbering = 0;
    if (survey_.marks.names_of_rolls == columns_[0].filled) return;
    out_.notes.push_back({"column-skipped", survey_.marks.numbers > 0
                                                ? "The numbers of the lines were skipped."
                                                : "The label before each line's rolls was skipped."});
  }

  [[nodiscard]] std::size_t find_wanted(const std::u16string& wanted) const {
    const std::string name = lower_case(wanted);
    const bool numeric = !name.empty() && name.size() < 9 && name.find_first_not_of("0123456789") == std::string::npos;
    Places found;
    for (std::size_t place = 0; place < columns_.size(); ++place) {
      const std::string own = numeric ? concat({place + 1}) : lower_case(text_.slice(columns_[place].name));
      if (!name.empty() && own == name) found.push_back(place);
    }
    if (found.size() > 1) {
      doubts_.refuse(Code::ambiguous, {},
                     {"Several columns are named ", radice::quoted(wanted), ". Choose one by its number."});
    }
    if (found.empty()) {
      doubts_.refuse(Code::invalid, {},
                     {"There is no column ", numeric ? name : radice::quoted(wanted), ": the rolls have ",
                      counted(columns_.size(), "column", "columns"),
                      numeric || !table_.header.empty() ? "" : " and no header", ". Choose from those."});
    }
    return found.front();
  }

  /// Skips names, dates, times and remarks.
  void skip_words() {
    const auto holds_rolls = [&](std::size_t place) { return columns_[place].faces > columns_[place].like_dates; };
    if (std::ranges::none_of(out_.read, holds_rolls)) return;
    Places wordy;
    for (const std::size_t place : out_.read) {
      const Column& column = columns_[place];
      const bool dates = column.filled > 0 && column.like_dates == column.filled;
      const bool short_dates = dates && (2 * column.faces < column.filled || is_headed(column));
      if (!short_dates && column.faces + column.unreadable > 0) continue;
      // Under "Roll", words are bad rolls. Under "Die" they may be its colour.
      if (naming_of(place) == Naming::rolls && !is_die_word(judge_.first_word(column.name))) continue;
      // With no header, a word in just one row may be a slip, and a loose row's words may shift its other cells.
      const bool regular = column.reached > 1 &&
                           (!table_.format.is_loose() || column.filled == survey_.rows || place + 1 == columns_.size());
      if (!regular && (!is_headed(column) || (table_.format.is_loose() && named_as_rolls().empty()))) continue;
      if (!is_headed(column) && 2 * column.mixed > column.filled) doubts_.doubt(place, "has both words and faces");
      wordy.push_back(place);
    }
    skip(wordy, "as no rolls are there");
    if (!table_.format.is_loose()) return;
    for (const std::size_t place : wordy) {
      const Column& column = columns_[place];
      // "Roll 4" is a roll, but "Roll 1 4" has a row's number in it.
      const bool names_one_roll =
          out_.read.size() == 1 && column.filled > 0 && is_roll_word(judge_.first_word(column.first_cells[0]));
      if (column.headings == survey_.rows && !is_headed(column) && !names_one_roll) {
        doubts_.doubt(place, "has a word such as “Session” or a month, so the number beside it may not be a roll");
      }
      if (column.first_heading && column.headings < survey_.rows && includes(out_.read, place + 1)) {
        doubts_.refuse_line(*column.first_heading, "looks like a heading");
      }
    }
  }

  /// Skips a first or last column that numbers the rows. If all its numbers are faces, it can't be told from rolls.
  void skip_numbering() {
    const Places named_rolls = named_as_rolls();
    Places ends{out_.read.front(), out_.read.back()};
    if (!named_rolls.empty()) ends.insert(ends.end(), {named_rolls.front(), named_rolls.back()});
    for (const std::size_t place : ends) {
      if (!includes(out_.read, place)) continue;
      std::optional<std::size_t> short_count;
      if (place == out_.read.back() && out_.read.size() > 1 && !table_.titles.empty()) short_count = 4;
      if (place == 0 || (place != out_.read.back() && place == out_.read.front())) short_count = 3;
      const Column& column = columns_[place];
      if (!counts_rows(column, source_, short_count)) continue;
      const bool past_faces =
          source_.kind() == RollSource::Kind::cards || source_.largest().last() < column.trend.highest;
      if (past_faces && out_.read.size() > 1) {
        skip({place}, "as it only numbers the rows");
        out_.numbering = place;
      } else if (named_rolls.empty() || includes(named_rolls, place)) {
        doubts_.doubt(place, "counts up, so it may hold row numbers or rolls");
      }
    }
  }

  [[nodiscard]] Places named_as_rolls() const {
    Places places = out_.read;
    std::erase_if(places, [&](std::size_t place) { return naming_of(place) != Naming::rolls; });
    return places;
  }

  /// If the header names some columns as rolls, skips the others and gives true.
  bool skip_unnamed() {
    const Places named_rolls = named_as_rolls();
    if (named_rolls.empty()) return false;
    Places others = out_.read;
    std::erase_if(others, [&](std::size_t place) { return includes(named_rolls, place); });
    for (const std::size_t place : others) {
      const Column& column = columns_[place];
      if (column.faces < column.filled || counts_rows(column, source_, 2) || unlikely_trend(column, source_)) continue;
      // A loose header may be a title that happens to have a word for each column, as "Test Roll" has for two.
      const bool maybe_title =
          table_.format.is_loose() && (column.trend.falls > 0 || !is_heading_word(judge_.first_word(column.name)));
      if (!has_name(column) || naming_of(place) == Naming::ends_as_rolls || maybe_title) {
        doubts_.doubt(place, "is not plainly named as rolls, but may hold some");
      }
    }
    const auto is_bare_die = [&](std::size_t place) {
      return is_die_word(lower_case(text_.slice(columns_[place].name)));
    };
    const auto die = std::ranges::find_if(named_rolls, is_bare_die);
    if (die != named_rolls.end() && !std::ranges::all_of(named_rolls, is_bare_die)) {
      doubts_.doubt(*die, "may hold rolls, or tell which die was thrown");
    }
    skip(others, "as the header puts the rolls elsewhere");
    return true;
  }

  ColumnDoubts doubts_;
  ChosenColumns out_;
};

}  // namespace

ChosenColumns choose_columns(const CellJudge& judge, const RollTable& table, const Survey& survey,
                             const std::vector<std::u16string>& wanted, bool discreet) {
  ColumnChooser chooser(judge, table, survey, discreet);
  return wanted.empty() ? chooser.decide() : chooser.take_wanted(wanted);
}

}  // namespace radice::reader

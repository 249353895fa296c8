//! A game's power-ups: which can be used now, and what an undo costs.

use std::sync::Arc;

use super::Game;
use crate::{Aid, PowerUps};

#[doc(hidden)]
impl Game {
    /// `None` under rules that have none.
    pub fn power_ups(&self) -> Option<PowerUps> {
        let mut held = self.position.power_ups;
        self.pay_for_undos(self.played, &mut held);
        self.rules.has_power_ups.then_some(held)
    }

    /// Whether the player holds this aid, and the board gives it something to do.
    pub fn can_use(&self, aid: Aid) -> bool {
        let is_held = self.power_ups().is_some_and(|held| held.count(aid) > 0);
        let has_use = || match aid {
            Aid::Undo => self.can_undo(),
            _ => self.position.board.uses_of(aid).next().is_some(),
        };
        is_held && !self.has_stopped() && has_use()
    }

    pub(super) fn has_usable_aid(&self) -> bool {
        Aid::ALL.into_iter().any(|aid| self.can_use(aid))
    }

    /// How many undos were spent on coming back to the position after so many moves.
    pub fn undos_spent_at(&self, moves: usize) -> u8 {
        self.spent_undos.get(&moves).copied().unwrap_or(0)
    }

    /// Spends an undo where the game stands, as replaying a record must. False if none is held.
    pub fn spend_undo(&mut self) -> bool {
        let is_held = self.power_ups().is_some_and(|held| held.count(Aid::Undo) > 0);
        if is_held {
            *Arc::make_mut(&mut self.spent_undos).entry(self.played).or_default() += 1;
        }
        is_held
    }

    /// An undo is paid for from the counts that it restores, so the move that earned it is safe
    /// from it. Otherwise that move could be tried again for ever.
    pub(super) fn can_pay_for_undo(&self) -> bool {
        self.power_ups().is_none_or(|held| {
            let mut before = self.position_after(self.played - 1).power_ups;
            self.pay_for_undos(self.played - 1, &mut before);
            held.count(Aid::Undo).min(before.count(Aid::Undo)) > 0
        })
    }

    /// Goes back one move, to the counts from before it. An undo that was spent stays spent, and
    /// one that the move earned is lost.
    pub(super) fn undo_by_aid(&mut self, held: u8) {
        self.seek(self.played - 1);
        self.forget_undone();
        let restored = self.power_ups().map_or(0, |before| before.count(Aid::Undo));
        for _ in 0..=restored.saturating_sub(held) {
            self.spend_undo();
        }
    }

    pub(super) fn pay_for_undos(&self, moves: usize, held: &mut PowerUps) {
        held.spend(Aid::Undo, self.undos_spent_at(moves));
    }
}

// `make generate` writes this file from the annotations in the Python code.

export interface Arguments {
  /**
   * Read the `tokens` that still work, and the `players` who own characters.
   */
  "access.list": AccessListInput;
  /**
   * Make a one-time `code` that signs another browser in as a GM.
   */
  "access.pairing_code": AccessPairingCodeInput;
  /**
   * Sign out one link, browser or script. Its connection closes within seconds.
   */
  "access.revoke": AccessRevokeInput;
  /**
   * Make a `token` with a GM's rights for a script or a bot.
   */
  "access.script_token": AccessScriptTokenInput;
  /**
   * Read whether backups are `automatic`, and the `age` in seconds of the campaign's newest.
   */
  "backups.status": BackupsStatusInput;
  /**
   * Write one of the catalogue's tables as CSV, in a form that imports unchanged.
   */
  "catalogue.export": CatalogueExportInput;
  /**
   * Import a table of vehicles or of weapons: all of it, or none.
   */
  "catalogue.import": CatalogueImportInput;
  /**
   * Say what importing a table would add or replace, and what is wrong with it.
   */
  "catalogue.preview": CataloguePreviewInput;
  /**
   * Forget every import. Vehicles in play keep their figures.
   */
  "catalogue.reset": CatalogueResetInput;
  /**
   * Read a character's sheet, with every outcome applied, and what the service keeps for them.
   */
  "character.get": CharacterGetInput;
  /**
   * Say how the token looks of a creature that has no sheet here. What is left out stays.
   */
  "character.note_token": CharacterNoteTokenInput;
  /**
   * Take a character whose actor is gone out of play.
   */
  "character.remove": CharacterRemoveInput;
  /**
   * Take a snapshot of a sheet. `marker` is the last effect that it includes.
   */
  "character.sync": CharacterSyncInput;
  /**
   * Roll a check that the GM asked for, on the GM's terms.
   */
  "check.answer": CheckAnswerInput;
  /**
   * Close a request, answered or not.
   */
  "check.dismiss": CheckDismissInput;
  /**
   * Read a check's working without rolling it.
   */
  "check.preview": CheckPreviewInput;
  /**
   * Ask characters for a check, without the dead. They are not told its DC.
   */
  "check.request": CheckRequestInput;
  /**
   * Roll a check, with mastery and whatever else applies. It needs a skill or an ability.
   *
   * Entered dice are the d20, or two with advantage or disadvantage, and then any bonus dice.
   *
   * A `dc` from a player decides nothing but their own `success`, and the report says whose it is.
   */
  "check.roll": CheckRollInput;
  /**
   * Let time pass, and resolve whatever falls due.
   */
  "clock.advance": ClockAdvanceInput;
  /**
   * Follow the world's time. A large jump waits for the GM; a set-back undoes nothing.
   */
  "clock.observe": ClockObserveInput;
  /**
   * Say whether a large jump was time passing, or only a change of date.
   */
  "clock.settle_jump": ClockSettleJumpInput;
  /**
   * A combat is over, and the vehicles that moved in it roll to a halt.
   */
  "combat.end": CombatEndInput;
  /**
   * One turn has given way to the next: a hacker's pool is rolled, and vehicles may coast.
   */
  "combat.pass_turn": CombatPassTurnInput;
  /**
   * Give each total to an ability. What effects add to a score stays on top of it.
   */
  "creation.assign": CreationAssignInput;
  /**
   * Give characters their first Honor and extra skills. If one is refused, none is changed.
   */
  "creation.bring_in": CreationBringInInput;
  /**
   * Swap any granted proficiencies for others, and take the extra ones.
   */
  "creation.choose_skills": CreationChooseSkillsInput;
  /**
   * Let the player of a character above level 1 replace scores and swap skills, or stop them.
   */
  "creation.open": CreationOpenInput;
  /**
   * Roll the seven totals. They stay private, since the sheet would show which went to Honor.
   */
  "creation.roll": CreationRollInput;
  /**
   * Roll Honor alone, once, for a character who keeps their other scores.
   */
  "creation.roll_honor": CreationRollHonorInput;
  /**
   * Drive. It is refused if it would hit something in sight that the driver has not accepted.
   */
  "drive.move": DriveMoveInput;
  /**
   * See which checks a move needs and what it would hit, of the things that the sender knows.
   */
  "drive.preview": DrivePreviewInput;
  /**
   * Make a maneuver check for a stunt. What it achieves is for the GM to say.
   */
  "drive.stunt": DriveStuntInput;
  /**
   * Someone who has a seat has moved their token. If it is off the vehicle, they have left.
   */
  "drive.walk": DriveWalkInput;
  /**
   * Say which effects were applied or failed. One that is no longer waiting is passed over.
   */
  "effects.acknowledge": EffectsAcknowledgeInput;
  /**
   * Give up on a failed effect, so that later ones for its target can go on.
   */
  "effects.discard": EffectsDiscardInput;
  /**
   * Carry on with this world as it now is, applying or discarding the effects that wait.
   */
  "effects.resume": EffectsResumeInput;
  /**
   * Have a failed effect tried again.
   */
  "effects.retry": EffectsRetryInput;
  /**
   * Write one part of a file, newest first. For the following part, pass `older` as `before`.
   */
  "history.export": HistoryExportInput;
  /**
   * Read certain outcomes, leaving out any that the user may not see.
   */
  "history.get": HistoryGetInput;
  /**
   * Read outcomes, newest first. For the following page, pass `older` as `before`.
   */
  "history.list": HistoryListInput;
  /**
   * Undo an outcome or a whole rest. If later ones depend on it, `with_later` undoes them too.
   */
  "history.undo": HistoryUndoInput;
  /**
   * Move one character's Honor for what they did in an adventure.
   */
  "honor.adjust": HonorAdjustInput;
  /**
   * Move the whole party's Honor. If one change is refused, none is made.
   */
  "honor.end_adventure": HonorEndAdventureInput;
  /**
   * Turn down an edit of the sheet's own Honor score, and put the true one back.
   */
  "honor.restore_sheet": HonorRestoreSheetInput;
  /**
   * Correct a score outright.
   */
  "honor.set": HonorSetInput;
  /**
   * Accept or decline a change on a sheet, or a request to trade. A declined change is undone.
   */
  "language.answer": LanguageAnswerInput;
  /**
   * Ask the GM for leave to trade a language that a feature names.
   */
  "language.ask_to_trade": LanguageAskToTradeInput;
  /**
   * Give a character language points.
   */
  "language.award": LanguageAwardInput;
  /**
   * Push a language. The highest DC met sets the rank, even a worse one, for the scene.
   */
  "language.check": LanguageCheckInput;
  /**
   * Take a granted choice as fluency in a language.
   */
  "language.choose": LanguageChooseInput;
  /**
   * Add a language, or change the given terms of one. Nobody's rank moves.
   */
  "language.define": LanguageDefineInput;
  /**
   * Add a family, or rename one.
   */
  "language.define_family": LanguageDefineFamilyInput;
  /**
   * Give the points of the Forgotten Language discovery.
   */
  "language.discover": LanguageDiscoverInput;
  /**
   * End a feature, spell or item.
   */
  "language.end_aid": LanguageEndAidInput;
  /**
   * Make every purchase of the cheapest plan, or none.
   */
  "language.follow_plan": LanguageFollowPlanInput;
  /**
   * Start a feature, spell or item, for `seconds` or until it is ended.
   */
  "language.give_aid": LanguageGiveAidInput;
  /**
   * Note that a feature grants a language of the player's choice, to take or to trade.
   */
  "language.grant_choice": LanguageGrantChoiceInput;
  /**
   * Put held points into a language, or into one of its dialects.
   */
  "language.invest": LanguageInvestInput;
  /**
   * Pay to lift the restriction on a language.
   */
  "language.lift": LanguageLiftInput;
  /**
   * Stop studying for now, and lose nothing.
   */
  "language.pause_study": LanguagePauseStudyInput;
  /**
   * Find the cheapest order in which to reach some ranks.
   */
  "language.plan": LanguagePlanInput;
  /**
   * Read the purchases, the trade and the odds of a check that a language offers.
   */
  "language.preview": LanguagePreviewInput;
  /**
   * Take out a language that the GM added. Whoever has a rank in it keeps that.
   */
  "language.remove": LanguageRemoveInput;
  /**
   * Take out an empty family that the GM added.
   */
  "language.remove_family": LanguageRemoveFamilyInput;
  /**
   * Go on with a study that was paused, or that ran out of money.
   */
  "language.resume_study": LanguageResumeStudyInput;
  /**
   * Set a rank, a class, an origin, leave to learn, a restriction or a native dialect, free.
   */
  "language.set": LanguageSetInput;
  /**
   * Turn the given options on or off.
   */
  "language.set_options": LanguageSetOptionsInput;
  /**
   * Read whether an effect that needs a shared language works between two creatures.
   */
  "language.shared": LanguageSharedInput;
  /**
   * Say, write or sign a line. Each player gets what their best character there makes of it.
   */
  "language.speak": LanguageSpeakInput;
  /**
   * Study for some points. Days already studied toward the next are kept.
   *
   * What is left out stays as it was, if a study has begun. An `ally` of null hires a tutor.
   */
  "language.study": LanguageStudyInput;
  /**
   * Give up a granted language for fixed points, or for a roll.
   */
  "language.trade": LanguageTradeInput;
  /**
   * Read each listener's rank just now, best first, and the share of words that they get.
   */
  "language.who_understands": LanguageWhoUnderstandsInput;
  /**
   * Take or renew the lease, if no other tab holds it. New work is pushed to this connection.
   */
  "lease.acquire": LeaseAcquireInput;
  /**
   * Give the lease up, so that another tab need not wait for it to expire.
   */
  "lease.release": LeaseReleaseInput;
  /**
   * Take an event off the calendar.
   */
  "organization.cancel_event": OrganizationCancelEventInput;
  /**
   * Add an organization. The players know nothing of it until it is revealed.
   */
  "organization.create": OrganizationCreateInput;
  /**
   * Change the given parts of a record. What was revealed stays so, and a new fact is hidden.
   */
  "organization.edit": OrganizationEditInput;
  /**
   * Charge dues on a haul that the characters split evenly. No coins move yet.
   */
  "organization.haul": OrganizationHaulInput;
  /**
   * Add a sample's organizations, with their events.
   */
  "organization.load_sample": OrganizationLoadSampleInput;
  /**
   * Make a first impression. An organization that values honor goes by the Honor modifier.
   */
  "organization.meet": OrganizationMeetInput;
  /**
   * Move several characters' standing for one reason, which is kept even if they stay put.
   */
  "organization.move_party": OrganizationMovePartyInput;
  /**
   * Pay dues out of the character's purse.
   */
  "organization.pay": OrganizationPayInput;
  /**
   * Remove an organization, with its events and everyone's standing and dues.
   */
  "organization.remove": OrganizationRemoveInput;
  /**
   * Let the players know parts of a record, or hide them again.
   */
  "organization.reveal": OrganizationRevealInput;
  /**
   * Let the players know of an event, or hide it again.
   */
  "organization.reveal_event": OrganizationRevealEventInput;
  /**
   * Put an event on the calendar.
   */
  "organization.schedule": OrganizationScheduleInput;
  /**
   * Have a character join or leave.
   */
  "organization.set_member": OrganizationSetMemberInput;
  /**
   * Move a character's standing, and say why.
   */
  "organization.set_standing": OrganizationSetStandingInput;
  /**
   * Strike dues off with no coins paid: forgiven, or settled some other way.
   */
  "organization.waive": OrganizationWaiveInput;
  /**
   * Save each sample inn whose name is free, and that the house rules allow.
   */
  "place.add_samples": PlaceAddSamplesInput;
  /**
   * Forget a place. A rest or repairs under way there go on as they began.
   */
  "place.remove": PlaceRemoveInput;
  /**
   * Save a place, or change what is given of one. A new one needs a name and a site.
   *
   * No two have the same name.
   */
  "place.save": PlaceSaveInput;
  /**
   * Buy all of an order or none of it. This ends a voyage that has arrived.
   */
  "port.make": PortMakeInput;
  /**
   * Draw up the bill, and say what else could be ordered.
   */
  "port.preview": PortPreviewInput;
  /**
   * Stop repairs in port. Whoever paid has back the price of the hit points not yet restored.
   */
  "port.stop_repairs": PortStopRepairsInput;
  /**
   * Let a day pass, or all of the rest. It stops at the end, however early tasks make that.
   */
  "rest.advance": RestAdvanceInput;
  /**
   * Roll to make camp, by default for all who have yet to and whom the sender may act for.
   */
  "rest.camp_check": RestCampCheckInput;
  /**
   * Rest on, with the penalty, though combat has begun.
   */
  "rest.carry_on": RestCarryOnInput;
  /**
   * Combat has ended: whoever has not answered rests on, and prompts that waited are shown.
   */
  "rest.combat_over": RestCombatOverInput;
  /**
   * Combat has begun: ask everyone who is resting whether they rest on.
   */
  "rest.disturb": RestDisturbInput;
  /**
   * Finish a short rest, and roll any Song of Rest. At sea, `recover` shares out the picks.
   */
  "rest.finish": RestFinishInput;
  /**
   * Finish for those who are away, spending hit dice and choosing sensibly.
   */
  "rest.finish_for": RestFinishForInput;
  /**
   * End a rest early, by default for everyone in it whom the sender may act for.
   */
  "rest.interrupt": RestInterruptInput;
  /**
   * Add latecomers to a rest under way. They share its site and camp, and rest the full time.
   */
  "rest.join": RestJoinInput;
  /**
   * Change the site of a rest under way. The time already rested counts.
   *
   * At the same site, what is left out stays as it is, and null clears it.
   */
  "rest.move": RestMoveInput;
  /**
   * Read the chances of the sender's characters at each task that can still be won.
   */
  "rest.odds": RestOddsInput;
  /**
   * Take a task on for every day that it is open, or give it up.
   *
   * One that cannot succeed is refused.
   */
  "rest.plan": RestPlanInput;
  /**
   * Say when a rest would end, who cannot take it, and the exact odds of the camp.
   */
  "rest.preview": RestPreviewInput;
  /**
   * Say when each rest would end at another site, and the odds of a camp that must be made.
   */
  "rest.preview_move": RestPreviewMoveInput;
  /**
   * Ask the GM for a rest.
   */
  "rest.request": RestRequestInput;
  /**
   * Spend one hit die, and see it before deciding on the next.
   */
  "rest.spend_hit_die": RestSpendHitDieInput;
  /**
   * Start a rest, without the dead. In poor weather everyone first rolls to make camp.
   *
   * Anyone at 0 hit points then rolls the hours until they come to.
   */
  "rest.start": RestStartInput;
  /**
   * Attempt one of the day's tasks. Any character may cook or treat, resting or not.
   */
  "rest.task": RestTaskInput;
  /**
   * Recover slots or charges with a feature such as Arcane Recovery, before finishing.
   */
  "rest.use_feature": RestUseFeatureInput;
  /**
   * Withdraw a request for a rest or, as the GM, decline it.
   */
  "rest.withdraw_request": RestWithdrawRequestInput;
  /**
   * Change some rules, and leave the rest.
   */
  "rules.change": RulesChangeInput;
  /**
   * Write the differences from the defaults as TOML.
   */
  "rules.export": RulesExportInput;
  /**
   * Read every rule, its default, and the shape of the form that edits them.
   */
  "rules.get": RulesGetInput;
  /**
   * Replace the house rules with a TOML file of differences from the defaults.
   */
  "rules.load": RulesLoadInput;
  /**
   * Say what is wrong with edits, or else what they would do.
   */
  "rules.preview_change": RulesPreviewChangeInput;
  /**
   * Say what is wrong with a file, or else what loading it would do.
   */
  "rules.preview_load": RulesPreviewLoadInput;
  /**
   * End the scene for everyone, or for one character. Language checks may be made afresh.
   */
  "scene.end": SceneEndInput;
  /**
   * Say how a scene stands, for the commands that follow in the next few seconds.
   */
  "scene.show": SceneShowInput;
  /**
   * Give XP in a skill, or take earned XP away.
   */
  "skill.award": SkillAwardInput;
  /**
   * Set what the sheet grants in a skill, even one that its game system does not list.
   */
  "skill.grant": SkillGrantInput;
  /**
   * Read how training would go today, in each skill. Only a plan's has a character's help.
   */
  "skill.outlook": SkillOutlookInput;
  /**
   * Read how training one skill would go, and who could help or teach.
   */
  "skill.preview": SkillPreviewInput;
  /**
   * Spend one of the day's training periods. The clock does not move.
   */
  "skill.train": SkillTrainInput;
  /**
   * Stop training by plan.
   */
  "training.drop_plan": TrainingDropPlanInput;
  /**
   * Train each day as the clock moves. One made in a long rest ends with it, unless kept on.
   */
  "training.plan": TrainingPlanInput;
  /**
   * Say how characters can train from now on. What is left out stays as it was.
   */
  "training.provide": TrainingProvideInput;
  /**
   * Make a `token` with which one player connects without Foundry.
   */
  "user.invite": UserInviteInput;
  /**
   * See the range, each weapon's odds, and why it could not be fired or reloaded.
   */
  "vehicle.aim": VehicleAimInput;
  /**
   * Set its hands and their bonus, its toolkit and materials, and whether players know it.
   */
  "vehicle.arrange": VehicleArrangeInput;
  /**
   * Take a seat, leaving any other in this vehicle or another.
   */
  "vehicle.board": VehicleBoardInput;
  /**
   * Have the hands fire several weapons at one target. If any cannot be fired, none is.
   */
  "vehicle.broadside": VehicleBroadsideInput;
  /**
   * Put money in the purse of a vehicle's actor. A negative amount takes it out.
   */
  "vehicle.change_purse": VehicleChangePurseInput;
  /**
   * Ask whether more items would fit in the holds. It is refused if they would not.
   */
  "vehicle.check_cargo": VehicleCheckCargoInput;
  /**
   * Clear them by the GM's word, as when a workshop does the job.
   */
  "vehicle.clear_malfunctions": VehicleClearMalfunctionsInput;
  /**
   * Collide without a map. Dice are the damage taken, dealt, then any malfunction.
   */
  "vehicle.collide": VehicleCollideInput;
  /**
   * Bring a vehicle into play.
   */
  "vehicle.create": VehicleCreateInput;
  /**
   * Damage a vehicle. Its armor counts only against an attack.
   */
  "vehicle.damage": VehicleDamageInput;
  /**
   * End a turn in a combat that Foundry does not track: roll each pool that the hacker holds.
   */
  "vehicle.end_hacker_turn": VehicleEndHackerTurnInput;
  /**
   * Fire one of a vehicle's weapons from aboard it.
   */
  "vehicle.fire": VehicleFireInput;
  /**
   * Read a vehicle.
   */
  "vehicle.get": VehicleGetInput;
  /**
   * Hack a locked vehicle. Failing locks that hacker out.
   */
  "vehicle.hotwire": VehicleHotwireInput;
  /**
   * Free a seat, even one whose occupant no longer exists.
   */
  "vehicle.leave": VehicleLeaveInput;
  /**
   * Forget a hacker's attempt, so that they may try again.
   */
  "vehicle.lift_lockout": VehicleLiftLockoutInput;
  /**
   * Add to the holds. A negative amount unloads.
   */
  "vehicle.load": VehicleLoadInput;
  /**
   * Lock a technological vehicle, so that anyone but these drivers must hotwire it.
   *
   * Without `drivers`, one that is already locked keeps those it has.
   */
  "vehicle.lock": VehicleLockInput;
  /**
   * Say whether someone aboard who has no sheet here is dead or at 0 hit points.
   */
  "vehicle.mark_down": VehicleMarkDownInput;
  /**
   * Give hit points back by the GM's word, even to a wreck.
   */
  "vehicle.mend": VehicleMendInput;
  /**
   * Patch a vehicle with a toolkit. A player must let its time pass before trying again.
   */
  "vehicle.patch": VehiclePatchInput;
  /**
   * Say what follows from a vehicle's figures, before it is created or refitted.
   */
  "vehicle.preview": VehiclePreviewInput;
  /**
   * See how much of some damage would get through a vehicle's defenses.
   */
  "vehicle.preview_damage": VehiclePreviewDamageInput;
  /**
   * Change the figures that are given. It keeps the others, its condition and all aboard.
   */
  "vehicle.refit": VehicleRefitInput;
  /**
   * Reload a weapon from its spare ammunition.
   */
  "vehicle.reload": VehicleReloadInput;
  /**
   * Have the hands reload several weapons. If any cannot be reloaded, none is.
   */
  "vehicle.reload_several": VehicleReloadSeveralInput;
  /**
   * Take a vehicle out of play. Its actor, if it has one, is left alone.
   */
  "vehicle.remove": VehicleRemoveInput;
  /**
   * Spend this rest, even if its time is just up, or the next on malfunctions; or withdraw.
   */
  "vehicle.repair": VehicleRepairInput;
  /**
   * Set how many spare shots a weapon has.
   */
  "vehicle.restock": VehicleRestockInput;
  /**
   * Attack with heavy equipment, which was never meant for it. Advantage cancels out.
   */
  "vehicle.strike": VehicleStrikeInput;
  /**
   * Take a reading of its actor. What our own effects do not explain was done in Foundry.
   */
  "vehicle.sync": VehicleSyncInput;
  /**
   * Say which items and how much money a vehicle's actor has.
   */
  "vehicle.sync_stores": VehicleSyncStoresInput;
  /**
   * Let anyone drive it.
   */
  "vehicle.unlock": VehicleUnlockInput;
  /**
   * Give a character a duty in place of any other. A player cannot take another player's.
   */
  "voyage.assign": VoyageAssignInput;
  /**
   * End a voyage where it is, whether it has arrived or not. Its log is kept.
   */
  "voyage.end": VoyageEndInput;
  /**
   * Write a ship's log as Markdown. It is for sharing, so it leaves out the GM's secrets.
   */
  "voyage.export": VoyageExportInput;
  /**
   * The same for a voyage under way, with its duties and rests as they stand.
   */
  "voyage.forecast": VoyageForecastInput;
  /**
   * Read the latest days of a ship's log.
   */
  "voyage.log": VoyageLogInput;
  /**
   * While it is paused the vehicle makes no way, and those aboard still eat.
   */
  "voyage.pause": VoyagePauseInput;
  /**
   * Say how long a voyage would take, and the chance of arriving before the food runs out.
   */
  "voyage.preview": VoyagePreviewInput;
  /**
   * Delete a voyage with its log.
   */
  "voyage.remove": VoyageRemoveInput;
  /**
   * Tell everyone of a day's event, and write it in the log.
   */
  "voyage.reveal": VoyageRevealInput;
  /**
   * Play days until one ends with an arrival, an event, damage or too little food.
   *
   * Entered dice are for those days alone. The service rolls whatever else falls due in them.
   */
  "voyage.sail": VoyageSailInput;
  /**
   * Set out. No time passes, so duties can still be chosen before the first day.
   *
   * If nobody is aboard, those named to duties board: the navigator first, who drives.
   */
  "voyage.start": VoyageStartInput;
}

export interface Results {
  "access.list": Access;
  "access.pairing_code": PairingCode;
  "access.revoke": Nothing;
  "access.script_token": ScriptToken;
  "backups.status": BackupStatus;
  "catalogue.export": TableExported;
  "catalogue.import": TableImported;
  "catalogue.preview": TablePreview;
  "catalogue.reset": Nothing;
  "character.get": CharacterDetails;
  "character.note_token": Nothing;
  "character.remove": Nothing;
  "character.sync": Nothing;
  "check.answer": CheckResult;
  "check.dismiss": Nothing;
  "check.preview": CheckPreview;
  "check.request": CheckAsked;
  "check.roll": CheckResult;
  "clock.advance": TimeNow;
  "clock.observe": TimeNow;
  "clock.settle_jump": TimeNow;
  "combat.end": Nothing;
  "combat.pass_turn": Nothing;
  "creation.assign": Nothing;
  "creation.bring_in": Nothing;
  "creation.choose_skills": Nothing;
  "creation.open": Nothing;
  "creation.roll": RolledScores;
  "creation.roll_honor": HonorScore;
  "drive.move": Nothing;
  "drive.preview": MovePreview;
  "drive.stunt": StuntTried;
  "drive.walk": Nothing;
  "effects.acknowledge": Nothing;
  "effects.discard": Nothing;
  "effects.resume": Resumed;
  "effects.retry": Nothing;
  "history.export": HistoryPart;
  "history.get": FoundOutcomes;
  "history.list": HistoryPage;
  "history.undo": Undone;
  "honor.adjust": HonorScore;
  "honor.end_adventure": HonorScores;
  "honor.restore_sheet": Nothing;
  "honor.set": HonorScore;
  "language.answer": Nothing;
  "language.ask_to_trade": Nothing;
  "language.award": Nothing;
  "language.check": LanguageChecked;
  "language.choose": Nothing;
  "language.define": Nothing;
  "language.define_family": Nothing;
  "language.discover": Nothing;
  "language.end_aid": Nothing;
  "language.follow_plan": LanguagePlanFollowed;
  "language.give_aid": Nothing;
  "language.grant_choice": Nothing;
  "language.invest": LanguageInvested;
  "language.lift": Nothing;
  "language.pause_study": Nothing;
  "language.plan": LanguagePlan;
  "language.preview": LanguagePreview;
  "language.remove": Nothing;
  "language.remove_family": Nothing;
  "language.resume_study": Nothing;
  "language.set": Nothing;
  "language.set_options": Nothing;
  "language.shared": SharedLanguageVerdict;
  "language.speak": Nothing;
  "language.study": StudyBegun;
  "language.trade": LanguageTraded;
  "language.who_understands": Understanding;
  "lease.acquire": LeaseAnswer;
  "lease.release": Nothing;
  "organization.cancel_event": Nothing;
  "organization.create": OrganizationCreated;
  "organization.edit": Nothing;
  "organization.haul": DuesCharged;
  "organization.load_sample": SampleLoaded;
  "organization.meet": FirstImpression;
  "organization.move_party": Nothing;
  "organization.pay": DuesLeft;
  "organization.remove": Nothing;
  "organization.reveal": Nothing;
  "organization.reveal_event": Nothing;
  "organization.schedule": EventScheduled;
  "organization.set_member": Nothing;
  "organization.set_standing": Nothing;
  "organization.waive": DuesLeft;
  "place.add_samples": Nothing;
  "place.remove": Nothing;
  "place.save": PlaceSaved;
  "port.make": PortMade;
  "port.preview": PortPreview;
  "port.stop_repairs": Nothing;
  "rest.advance": RestAdvanced;
  "rest.camp_check": Nothing;
  "rest.carry_on": Nothing;
  "rest.combat_over": Nothing;
  "rest.disturb": Nothing;
  "rest.finish": Nothing;
  "rest.finish_for": Nothing;
  "rest.interrupt": Nothing;
  "rest.join": RestStarted;
  "rest.move": RestMoved;
  "rest.odds": RestOdds;
  "rest.plan": Nothing;
  "rest.preview": RestPreview;
  "rest.preview_move": RestPreview;
  "rest.request": Nothing;
  "rest.spend_hit_die": HitDieResult;
  "rest.start": RestStarted;
  "rest.task": RestTaskResult;
  "rest.use_feature": Nothing;
  "rest.withdraw_request": Nothing;
  "rules.change": Nothing;
  "rules.export": RulesExported;
  "rules.get": RulesForm;
  "rules.load": Nothing;
  "rules.preview_change": RulesPreview;
  "rules.preview_load": RulesPreview;
  "scene.end": Nothing;
  "scene.show": Nothing;
  "skill.award": SkillAwarded;
  "skill.grant": Nothing;
  "skill.outlook": TrainingOutlook;
  "skill.preview": TrainingPreview;
  "skill.train": Trained;
  "training.drop_plan": Nothing;
  "training.plan": Nothing;
  "training.provide": Nothing;
  "user.invite": Invitation;
  "vehicle.aim": AimTaken;
  "vehicle.arrange": Nothing;
  "vehicle.board": Nothing;
  "vehicle.broadside": BroadsideFired;
  "vehicle.change_purse": Nothing;
  "vehicle.check_cargo": Nothing;
  "vehicle.clear_malfunctions": Nothing;
  "vehicle.collide": VehicleCollided;
  "vehicle.create": Nothing;
  "vehicle.damage": VehicleDamaged;
  "vehicle.end_hacker_turn": Nothing;
  "vehicle.fire": VehicleAttack;
  "vehicle.get": VehicleSheet;
  "vehicle.hotwire": HotwireTried;
  "vehicle.leave": Nothing;
  "vehicle.lift_lockout": Nothing;
  "vehicle.load": Nothing;
  "vehicle.lock": Nothing;
  "vehicle.mark_down": Nothing;
  "vehicle.mend": Nothing;
  "vehicle.patch": VehiclePatched;
  "vehicle.preview": DesignPreview;
  "vehicle.preview_damage": DamagePreview;
  "vehicle.refit": Nothing;
  "vehicle.reload": Nothing;
  "vehicle.reload_several": Nothing;
  "vehicle.remove": Nothing;
  "vehicle.repair": Nothing;
  "vehicle.restock": Nothing;
  "vehicle.strike": VehicleAttack;
  "vehicle.sync": Nothing;
  "vehicle.sync_stores": Nothing;
  "vehicle.unlock": Nothing;
  "voyage.assign": Nothing;
  "voyage.end": Nothing;
  "voyage.export": LogFile;
  "voyage.forecast": VoyageForecast;
  "voyage.log": ShipLog;
  "voyage.pause": Nothing;
  "voyage.preview": VoyageForecast;
  "voyage.remove": Nothing;
  "voyage.reveal": Nothing;
  "voyage.sail": Sailed;
  "voyage.start": VoyageStarted;
}

export interface View {
  campaign: {
    /**
     * Only GMs see it, while backups are failing.
     */
    backup_failure?: BackupFailureView;
    /**
     * Only GMs see it.
     */
    catalogue?: VehicleCatalogue;
    /**
     * Everyone sees it.
     */
    clock?: GameClock;
    /**
     * Players see it only during a pause.
     */
    foundry?: OutboxState;
    /**
     * Everyone sees it.
     */
    languages?: LanguageCatalogue;
    /**
     * Everyone sees it. A change to something secret can send a player the same entry again.
     */
    organizations?: KnownOrganizations;
    /**
     * GMs see it.
     */
    presets?: Presets;
    /**
     * Everyone sees it.
     */
    rules?: RulesInPlay;
    /**
     * Everyone sees it.
     */
    skills?: SkillRules;
    /**
     * How the names of each subject's commands and reports begin. Everyone sees it.
     */
    topics?: {
      [k: string]: string[];
    };
    /**
     * Everyone sees it.
     */
    voyages?: VoyageChoices;
    /**
     * The months and leap years of the world's calendar. Everyone sees them.
     */
    years?: WorldYears;
  };
  /**
   * Everyone sees the players' characters, and a GM sees the others too.
   */
  characters: {
    [k: string]: CharacterSummary;
  };
  /**
   * A check that the GM asked for. GMs see it, and so do the owners of those who are asked.
   */
  check_requests: {
    [k: string]: OpenCheck;
  };
  /**
   * The character's owners see it while they have a step to take, and GMs until all are done.
   */
  creation: {
    [k: string]: CreationSteps;
  };
  /**
   * Everyone sees it, but for a hidden vehicle only those aboard and GMs.
   */
  driving: {
    [k: string]: DrivingControls;
  };
  /**
   * An effect that could not be applied. Only GMs see it.
   */
  failures: {
    [k: string]: Failure;
  };
  /**
   * The character's owners and GMs see it.
   */
  honor: {
    [k: string]: CharacterHonor;
  };
  /**
   * The character's owners and GMs see it.
   */
  languages: {
    [k: string]: CharacterLanguages;
  };
  /**
   * Only a GM sees them, since the party may not have found them yet.
   */
  places: {
    [k: string]: PlaceEntry;
  };
  /**
   * Everyone sees it, but for a hidden vehicle only those aboard and GMs.
   */
  port_repairs: {
    [k: string]: RepairsEntry;
  };
  /**
   * The character's owners and GMs see it, while a rest waits to be finished.
   */
  recoveries: {
    [k: string]: RecoveryView;
  };
  /**
   * The character's owners and GMs see it.
   */
  rest_requests: {
    [k: string]: RestRequestView;
  };
  /**
   * Everyone sees it, less those in it whom they may not know of.
   */
  rests: {
    [k: string]: RestView;
  };
  /**
   * The character's owners and GMs see it.
   */
  skills: {
    [k: string]: CharacterSkills;
  };
  /**
   * The key is an organization's id, a space and a character's id. Its owners and GMs see it.
   *
   * An NPC never has one.
   */
  ties: {
    [k: string]: KnownTie;
  };
  /**
   * The character's owners and GMs see it.
   */
  training: {
    [k: string]: TrainingArrangements;
  };
  /**
   * Everyone sees it, but for a hidden vehicle only those aboard and GMs.
   */
  vehicles: {
    [k: string]: VehicleSheet;
  };
  /**
   * Everyone sees it, but for a hidden ship only those aboard and GMs.
   */
  voyages: {
    [k: string]: VoyageEntry;
  };
}

export type ClientFrame = HelloInput | CommandFrameInput | RelayFrameInput;

export type ServiceFrame =
  WelcomeFrame | OutcomeFrame | UpdateFrame | StaleFrame | WorkFrame | ResultFrame | RefusalFrame;

export interface Bodies {
  /**
   * Trade a pairing code for a GM's token.
   */
  pair: PairInput;
  /**
   * Open the service to this computer's home network, close it, or ask which it is.
   */
  "home-network": HomeNetworkInput;
  /**
   * Trade the secret of a set-up link for a key. It works once.
   */
  "setup/enter": SetupEnterInput;
  /**
   * List the campaigns.
   */
  "setup/campaigns": SetupCampaignsInput;
  /**
   * Create a campaign, which spends the key.
   */
  "setup/create": SetupCreateInput;
  /**
   * Open a campaign, which spends the key.
   */
  "setup/open": SetupOpenInput;
  /**
   * Open the sample campaign.
   */
  "setup/sample": SetupSampleInput;
  /**
   * Replace the sample campaign with a new one. Its links stop working.
   */
  "setup/reset": SetupResetInput;
  /**
   * Create a campaign for another world, as the GM of one. It opens no other GM's.
   *
   * If one of that name has never been entered, it gets a new code in place of its last.
   */
  "setup/another": SetupAnotherInput;
  /**
   * Ask, as a GM, whether a pairing code still works. A spent one counts as a failed try.
   */
  "setup/code": SetupCodeInput;
}

export interface Answers {
  pair: Pairing;
  "home-network": Reach;
  "setup/enter": SetupKey;
  "setup/campaigns": CampaignList;
  "setup/create": Pairing;
  "setup/open": Pairing;
  "setup/sample": Pairing;
  "setup/reset": Pairing;
  "setup/another": NewCampaign;
  "setup/code": CodeState;
}

export interface Access {
  tokens: IssuedToken[];
  players: Player[];
}

export type AccessListInput = Record<string, never>;

export type AccessPairingCodeInput = Record<string, never>;

export interface AccessRevokeInput {
  id: string;
}

export interface AccessScriptTokenInput {
  name: string;
}

/**
 * A feature, spell or item that helps with languages.
 */
export interface ActiveAid {
  kind:
    | "rudimentary"
    | "bestowed_understanding"
    | "comprehend_languages"
    | "fey_tongue"
    | "philologist"
    | "phrasebook";
  /**
   * Null if it serves for all.
   */
  language: string | null;
  bonus: number;
  until: number | null;
  name: Text;
}

export interface Adoption {
  kind: "adoption";
  vehicle: string;
  /**
   * What `vehicle.create` was given.
   */
  actor_was: string;
  undone: boolean;
}

export interface AdoptionInput {
  kind?: "adoption";
  vehicle: string;
  /**
   * What `vehicle.create` was given.
   */
  actor_was: string;
  undone?: boolean;
}

export interface AidRules {
  rudimentary_ranks: number;
  rudimentary_bonus: number;
  comprehend_languages: number;
  philologist_skill: string;
  phrasebook_rank: "beginner" | "intermediate" | "advanced" | "fluent";
}

export interface AidedTaskInput {
  rest: string;
  tool?: string | null;
  helper?: string | null;
  bonus_die?: string | null;
  task: "enduring" | "cooking" | "medicine";
  patient?: string | null;
}

export interface AimTaken {
  /**
   * Its name.
   */
  target: string | null;
  /**
   * Null unless both it and the attacker are on the map.
   */
  feet: number | null;
  /**
   * One for each of the design's weapons.
   */
  weapons: WeaponOutlook[];
}

export interface Ally {
  character: string;
  language: string;
  /**
   * Copper pieces a day, which the ally receives.
   */
  fee: number;
}

export interface AllyInput {
  character: string;
  language: string;
  /**
   * Copper pieces a day, which the ally receives.
   */
  fee?: number;
}

export interface AppliedInput {
  id: string;
  /**
   * What really changed, if not exactly what was asked.
   */
  change?:
    | AdoptionInput
    | HullChangeInput
    | SheetChangeInput
    | StoresChangeInput
    | TimeChangeInput
    | TokenMoveInput
    | WoundInput
    | null;
}

export interface Armor {
  name: string;
  reduction: number;
  cover: "half" | "three_quarters" | "full";
  immune_to_breaker: boolean;
}

/**
 * Who may see a report that is not for everyone.
 */
export interface Audience {
  users: string[];
  gm: boolean;
  /**
   * Chat cannot hold the report, so these of its readers get a notification. `others` leaves out
   * whoever sent the command, and `nobody` is for the working behind a public report.
   */
  notify: "others" | "all" | "nobody";
}

export interface BackupFailureView {
  reason: Text;
}

export interface BackupStatus {
  automatic: boolean;
  age: number | null;
  /**
   * The command line that restores a file, with FILE in its place.
   */
  restore: string;
}

export type BackupsStatusInput = Record<string, never>;

export interface Base {
  kind: string;
  name: string;
  grade: number;
}

export interface BaseInput {
  kind: string;
  name?: string;
  grade: number;
}

export interface Benefit {
  text: string;
  temp_hp: number;
  hit_dice: number;
  skill: string | null;
  skill_bonus: number;
}

export interface BenefitInput {
  text?: string;
  temp_hp?: number;
  hit_dice?: number;
  skill?: string | null;
  skill_bonus?: number;
}

/**
 * What an item or effect adds to the checks that match every field given. `*` is any.
 */
export interface Bonus {
  /**
   * A sum of `NdM` and constants, as every formula is.
   */
  formula: string;
  /**
   * The least that the d20 counts as.
   */
  minimum: number | null;
  mode: ("advantage" | "disadvantage") | null;
  /**
   * A natural 1 is rolled again.
   */
  lucky: boolean;
  /**
   * It is an a5e expertise die, which a weak language can take away.
   */
  expertise_die: boolean;
  label: string | null;
  skill: string | "*" | null;
  tool: string | "*" | null;
  ability: ("str" | "dex" | "con" | "int" | "wis" | "cha" | "hon") | null;
  /**
   * It is only for checks that use no skill.
   */
  without_skill: boolean;
  /**
   * It applies only from Proficiency up, as Reliable Talent does.
   */
  if_proficient: boolean;
  /**
   * It is for Honor saves, instead of checks.
   */
  save: boolean;
}

/**
 * Dice added to a test, such as those of *guidance*.
 */
export interface BonusDice {
  cause: Text;
  formula: string;
}

/**
 * What an item or effect adds to the checks that match every field given. `*` is any.
 */
export interface BonusInput {
  /**
   * A sum of `NdM` and constants, as every formula is.
   */
  formula?: string;
  /**
   * The least that the d20 counts as.
   */
  minimum?: number | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * A natural 1 is rolled again.
   */
  lucky?: boolean;
  /**
   * It is an a5e expertise die, which a weak language can take away.
   */
  expertise_die?: boolean;
  label?: string | null;
  skill?: string | "*" | null;
  tool?: string | "*" | null;
  ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha" | "hon") | null;
  /**
   * It is only for checks that use no skill.
   */
  without_skill?: boolean;
  /**
   * It applies only from Proficiency up, as Reliable Talent does.
   */
  if_proficient?: boolean;
  /**
   * It is for Honor saves, instead of checks.
   */
  save?: boolean;
}

export interface BroadsideFired {
  shots: VehicleAttack[];
}

export interface CalendarDateInput {
  day: number;
  month: number;
  /**
   * As the world names it.
   */
  year: number;
}

export interface CalendarInput {
  day_seconds?: number;
  /**
   * Any one moment at which a day begins.
   */
  midnight?: number;
  years?: YearsInput;
}

export interface CampChance {
  text: Text;
  chance: number;
}

export interface CampOdds {
  skill: Text | string;
  dc: number;
  odds: CampChance[];
}

export interface CampaignList {
  campaigns: DatedCampaign[];
}

export interface CampingRules {
  skill: string;
  poor_up_to: number;
  draining_up_to: number;
  hit_dice_lost_share: number;
  weather: {
    [k: string]: Weather;
  };
}

export interface CargoItem {
  id: string;
  name: string;
  quantity: number;
  /**
   * Of them all together.
   */
  pounds: number;
  /**
   * Whether each is one Supply. Those count against the hold for Supply, and not by weight.
   */
  rations: boolean;
  /**
   * Whether each takes a place among the bulky items, as well as its weight.
   */
  bulky: boolean;
}

export interface CargoItemInput {
  id: string;
  name: string;
  quantity?: number;
  /**
   * Of them all together.
   */
  pounds?: number;
  /**
   * Whether each is one Supply. Those count against the hold for Supply, and not by weight.
   */
  rations?: boolean;
  /**
   * Whether each takes a place among the bulky items, as well as its weight.
   */
  bulky?: boolean;
}

export interface CatalogueExportInput {
  table: "vehicles" | "weapons";
}

export interface CatalogueImportInput {
  /**
   * Pasted cells.
   */
  text?: string;
  /**
   * A CSV file in base64, in place of `text`.
   */
  file?: string | null;
  /**
   * For the rows that do not say.
   */
  terrain?: ("land" | "water" | "air") | null;
  /**
   * For the rows that do not say.
   */
  military?: boolean;
  /**
   * For the rows that do not say, unless they are drawn.
   */
  technological?: boolean;
}

export interface CataloguePreviewInput {
  /**
   * Pasted cells.
   */
  text?: string;
  /**
   * A CSV file in base64, in place of `text`.
   */
  file?: string | null;
  /**
   * For the rows that do not say.
   */
  terrain?: ("land" | "water" | "air") | null;
  /**
   * For the rows that do not say.
   */
  military?: boolean;
  /**
   * For the rows that do not say, unless they are drawn.
   */
  technological?: boolean;
}

export type CatalogueResetInput = Record<string, never>;

export interface CatalogueRules {
  vehicles: {
    [k: string]: Model;
  };
  weapons: {
    [k: string]: Weapon;
  };
}

export interface CatalogueVehicle {
  source: "published" | "srd" | "ours" | "imported";
  design: Design;
}

export interface CharacterDetails {
  /**
   * Held, and not yet invested.
   */
  language_points: number;
  /**
   * Each in which the character has points or a rank.
   */
  languages: {
    [k: string]: LanguageStanding;
  };
  /**
   * It is valid input for `character.sync`.
   */
  sheet: Sheet;
  honor: number;
  /**
   * Whether the penalty for resting applies.
   */
  resting: boolean;
  skills: {
    [k: string]: SkillProgress;
  };
}

export interface CharacterGetInput {
  character: string;
}

export interface CharacterHonor {
  character: string;
  name: string;
  score: number;
  modifier: number;
  /**
   * Newest first.
   */
  history: HonorChange[];
  /**
   * Null unless the sheet's own score differs.
   */
  sheet_says: number | null;
}

/**
 * One character's languages. Its owners and the GM see them.
 */
export interface CharacterLanguages {
  character: string;
  name: string;
  /**
   * Whether no player owns the character.
   */
  npc: boolean;
  /**
   * Held, and not yet invested.
   */
  points: number;
  /**
   * Granted languages of the player's choice, still to be taken or traded.
   */
  choices: number;
  /**
   * A language that is missing here stands as its `row` in `campaign.languages` has it.
   */
  rows: {
    [k: string]: LanguageRow;
  };
  aids: ActiveAid[];
  study: StudyTerms;
  questions: LanguageQuestion[];
}

export interface CharacterNoteTokenInput {
  /**
   * Away from the active scene, only a change to the token's name or its hiding counts.
   */
  token_source?: "prototype" | "other_scene" | "active_scene";
  /**
   * It tells a token that was renamed from another that is read in its place.
   */
  token_id?: string | null;
  /**
   * The one that the players last knew, which the service may never have been told of.
   */
  last_seen?: LastSeenInput | null;
  character: string;
  /**
   * For someone who has no sheet here, such as a monster: the name on their token.
   */
  name?: string | null;
  /**
   * Whether such a one's token is hidden, so that players are not told of them.
   */
  hidden?: boolean | null;
}

export interface CharacterRemoveInput {
  character: string;
}

export interface CharacterSkills {
  skills: {
    [k: string]: SkillStanding;
  };
  /**
   * The name of each by its key.
   */
  tools: {
    [k: string]: string;
  };
  native_rolls: NativeRoll[];
}

export interface CharacterSummary {
  /**
   * Only if `mine`, or the user is one of the sheet's `observers`.
   */
  hp?: HitPoints;
  /**
   * Only if `mine`.
   */
  roll_modifiers?: RollModifier[];
  /**
   * Only if `mine`, and the sheet counts Supply.
   */
  supply?: number;
  /**
   * Only if `mine`, and true.
   */
  needs_havens?: boolean;
  id: string;
  name: string;
  /**
   * Whether the user may act for them.
   */
  mine: boolean;
  npc?: boolean;
  /**
   * No player owns them.
   */
  unowned?: boolean;
  dead?: boolean;
  /**
   * The players do not know of them.
   */
  hidden?: boolean;
}

export interface CharacterSyncInput {
  /**
   * Away from the active scene, only a change to the token's name or its hiding counts.
   */
  token_source?: "prototype" | "other_scene" | "active_scene";
  /**
   * It tells a token that was renamed from another that is read in its place.
   */
  token_id?: string | null;
  /**
   * The one that the players last knew, which the service may never have been told of.
   */
  last_seen?: LastSeenInput | null;
  character: string;
  sheet: SheetInput;
  marker?: string | null;
}

/**
 * Charges of a class pool, on finishing a short rest.
 */
export interface ChargeRecovery {
  /**
   * What the pool may be called. The first that the sheet has is the one.
   */
  pools: string[];
  amount: number;
  /**
   * More for each level of the class. It rounds down.
   */
  per_level: number;
  for_hit_dice: HitDiceTrade | null;
  /**
   * Whether it is the player's choice, once between long rests, and not part of every one.
   */
  once: boolean;
}

export interface CharterChangesInput {
  name?: string;
  structure?: string;
  symbol?: string;
  base?: BaseInput | null;
  beliefs?: string;
  goals?: string;
  leader?: string;
  territory?: string;
  dues?: DuesInput | null;
  notes?: string;
  /**
   * They cannot be revealed.
   */
  gm_notes?: string;
  /**
   * Whether Honor shifts a first impression. It cannot be revealed.
   */
  values_honor?: boolean;
}

/**
 * All that the GM writes down.
 */
export interface CharterInput {
  name: string;
  structure?: string;
  symbol?: string;
  base?: BaseInput | null;
  beliefs?: string;
  goals?: string;
  leader?: string;
  territory?: string;
  dues?: DuesInput | null;
  notes?: string;
  /**
   * They cannot be revealed.
   */
  gm_notes?: string;
  /**
   * Whether Honor shifts a first impression. It cannot be revealed.
   */
  values_honor?: boolean;
}

export interface CheckAnswer {
  character: string;
  name: string;
  rolled: boolean;
  /**
   * Null until it is rolled, and if the user may not see it.
   */
  roll: Roll | null;
  /**
   * Why they cannot try it just now.
   */
  blocked: Text | null;
}

export interface CheckAnswerInput {
  character: string;
  request: string;
  justification?: string;
}

export interface CheckAsked {
  request: string;
}

export interface CheckDismissInput {
  request: string;
}

export interface CheckPreview {
  label: Text;
  bonus: number;
  modifiers: Modifier[];
  bonus_dice: BonusDice[];
  mode: ("advantage" | "disadvantage") | null;
  substitutions: Substitution[];
  dc: number | null;
  chance: number;
}

export interface CheckPreviewInput {
  character: string;
  skill?: string | null;
  ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha" | "hon") | null;
  tool?: string | null;
  /**
   * Whether it is a saving throw, which is for `hon` alone.
   */
  save?: boolean;
  dc?: number | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * `gm` is for GMs and whoever rolled, and `blind` is for GMs alone. Of a public Honor roll,
   * only the owners and GMs get the dice and modifiers.
   */
  visibility?: "public" | "gm" | "blind";
  language?: string | string[] | null;
  dialect?: string | null;
  helper?: string | null;
  justification?: string;
}

export interface CheckRequestInput {
  skill?: string | null;
  ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha" | "hon") | null;
  tool?: string | null;
  /**
   * Whether it is a saving throw, which is for `hon` alone.
   */
  save?: boolean;
  dc?: number | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * `gm` is for GMs and whoever rolled, and `blind` is for GMs alone. Of a public Honor roll,
   * only the owners and GMs get the dice and modifiers.
   */
  visibility?: "public" | "gm" | "blind";
  language?: string | string[] | null;
  dialect?: string | null;
  /**
   * @minItems 0
   */
  characters: string[];
}

export interface CheckResult {
  /**
   * Null for a player who rolls blind.
   */
  total: number | null;
  /**
   * Null without a DC, and for a player who rolls blind.
   */
  success: boolean | null;
}

export interface CheckRollInput {
  character: string;
  skill?: string | null;
  ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha" | "hon") | null;
  tool?: string | null;
  /**
   * Whether it is a saving throw, which is for `hon` alone.
   */
  save?: boolean;
  dc?: number | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * `gm` is for GMs and whoever rolled, and `blind` is for GMs alone. Of a public Honor roll,
   * only the owners and GMs get the dice and modifiers.
   */
  visibility?: "public" | "gm" | "blind";
  language?: string | string[] | null;
  dialect?: string | null;
  helper?: string | null;
  justification?: string;
}

export interface ClockAdvanceInput {
  seconds: number;
}

export interface ClockObserveInput {
  time: number;
  calendar?: CalendarInput | null;
}

export interface ClockRules {
  dawn_hour: number;
  dusk_hour: number;
  confirm_jump_days: number;
}

export interface ClockSettleJumpInput {
  /**
   * False if the calendar changed, and no time passed.
   */
  elapse: boolean;
}

export interface CodeState {
  state: "unused" | "spent";
}

export interface CombatEndInput {
  combat: string;
}

export interface CombatInput {
  id: string;
  round: number;
  /**
   * The actor whose turn it is.
   */
  acting?: string | null;
  combatants?: string[];
}

export interface CombatPassTurnInput {
  combat: string;
  scene?: string | null;
  ended: CombatTurnInput;
  begun: CombatTurnInput;
}

export interface CombatTurnInput {
  round: number;
  initiative?: number | null;
  actor?: string | null;
}

export interface CommandFrameInput {
  type: "command";
  /**
   * The client chooses it, and uses it again when it sends the same command again.
   */
  id: string;
  name: string;
  args?: {
    [k: string]: unknown;
  };
  /**
   * Physical dice, in the order that the rule rolls them.
   */
  dice?: number[] | null;
  /**
   * For a query: send its id in a `stale` frame when the answer may have changed.
   */
  watch?: boolean;
  /**
   * The player whose rights a GM's connection has it judged with.
   */
  as?: string | null;
}

/**
 * What a player chooses about training.
 */
export interface Course {
  skill: string;
  /**
   * A character's id. A player may name only one that some player owns.
   */
  helper: string | null;
  /**
   * Advantage, unless said otherwise.
   */
  help: ("advantage" | "two_checks") | null;
  /**
   * A character's id, as for `helper`.
   */
  trainer: string | null;
}

export interface CreationAssignInput {
  character: string;
  scores: {
    [k: string]: number;
  };
}

export interface CreationBringInInput {
  characters: NewcomerInput[];
}

export interface CreationChooseSkillsInput {
  character: string;
  /**
   * The new skill for each granted one that is given up.
   */
  swaps?: {
    [k: string]: string;
  };
  /**
   * @maxItems 100
   */
  extra: string[];
}

export interface CreationOpenInput {
  character: string;
  open?: boolean;
}

export interface CreationRollHonorInput {
  character: string;
}

export interface CreationRollInput {
  character: string;
}

export interface CreationRules {
  dice: number;
  faces: number;
  keep: number;
  extra_skills: number;
}

/**
 * Each step is null once it is done, or while it is closed.
 */
export interface CreationSteps {
  scores: ScoreChoices | null;
  skills: SkillChoices | null;
  /**
   * Whether Honor can be rolled alone.
   */
  honor: boolean;
  /**
   * Whether the GM has opened scores and swaps. Null at level 1, which needs no leave.
   */
  opened: boolean | null;
}

export interface DamagePreview {
  /**
   * After armor and immunities.
   */
  damage_taken: number;
  /**
   * What made the difference.
   */
  details: Text[];
}

export interface DatedCampaign {
  id: string;
  name: string;
  /**
   * In seconds since 1970. An import or the command line can give two campaigns one name.
   */
  created_at: number;
}

export interface DayAtSea {
  day: number;
  weather: string | null;
  /**
   * Of a full day's distance.
   */
  share: number;
  miles: number;
  /**
   * That it lost its way, or was damaged.
   */
  troubles: Text[];
}

export interface DeedInput {
  character: string;
  change: number;
  reason: string;
}

/**
 * Against one type of damage.
 */
export interface DefensesInput {
  /**
   * @maxItems 3
   */
  defenses?: ("immune" | "resistant" | "vulnerable")[];
  damage_modifier?: number;
  damage_threshold?: number;
}

export interface DeliveredEffect {
  id: string;
  seq: number;
  change: Adoption | HullChange | SheetChange | StoresChange | TimeChange | TokenMove | Wound;
}

export interface Design {
  name: string;
  size: "small" | "medium" | "large" | "huge" | "gargantuan" | "titanic";
  terrain: "land" | "water" | "air";
  ac: number;
  hp: number;
  /**
   * Feet a round.
   */
  speed: number;
  /**
   * The fewest who can work it, the driver among them.
   */
  crew: number;
  /**
   * Miles an hour. Without it, a tenth of `speed` is used.
   */
  journey_speed: number | null;
  /**
   * An attack or effect that deals less does nothing.
   */
  damage_threshold: number;
  /**
   * Whether it needs the wind, and so makes no way in a calm.
   */
  sail: boolean;
  military: boolean;
  technological: boolean;
  armor: string | null;
  /**
   * @maxItems 20
   */
  properties: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  /**
   * Gold pieces.
   */
  cost: number | null;
  /**
   * Where the GM has overridden what its size allows.
   */
  capacity: {
    [k: string]: number;
  };
  notes: string;
  /**
   * @maxItems 50
   */
  weapons: Weapon[];
  /**
   * Beside what every vehicle is immune to.
   *
   * @maxItems 20
   */
  immune_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
}

export interface DesignPreview {
  /**
   * Both Strength and Constitution.
   */
  score: number;
  modifier: number;
  maneuver_dc: number;
  /**
   * The dice of the damage that it deals in a collision.
   */
  collision: string;
  /**
   * Miles an hour in its present condition.
   */
  journey_speed: number | null;
  armor: Armor | null;
  immune_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  resistant_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  vulnerable_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  /**
   * What its actor has besides `immune_to`.
   */
  also_immune_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  properties: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  capacity: {
    [k: string]: number;
  };
}

export interface Dialect {
  name: string;
  unfamiliar: boolean;
}

export interface DialectGap {
  ranks: number;
  points: number;
}

export interface DialectInput {
  name: string;
  unfamiliar?: boolean;
}

export interface DialectPurchase {
  dialect: string;
  name: string;
  /**
   * By how many ranks the dialect is worse than its language, until it is learned.
   */
  ranks_lost: number;
  /**
   * The points still needed to learn it.
   */
  missing: number;
  blocked: Text | null;
}

export interface DialectRules {
  bonus_per_rank: number;
  standard: DialectGap;
  unfamiliar: DialectGap;
}

export interface DiceRules {
  players_may_enter: boolean;
}

/**
 * One rolled die. It counts as `value`, if it is kept.
 */
export interface Die {
  faces: number;
  natural: number;
  /**
   * It differs from `natural` when mastery substitutes it.
   */
  value: number;
  kept: boolean;
}

export interface DifficultTerrainInput {
  /**
   * Outlines as x, y, x, y. One inside another is a hole.
   */
  rings: number[][];
  levels?: string[];
}

/**
 * The difficulty of words with at least this many letters.
 */
export interface Difficulty {
  letters: number;
  power: number;
}

export interface Dossier {
  id: string;
  charter: KnownCharter;
  events: KnownEvent[];
  /**
   * How a character stands who has no entry in `ties`.
   */
  stranger: KnownTie;
  /**
   * Only for a GM.
   */
  revealed?: (
    | ("name" | "standing")
    | (
        | "structure"
        | "symbol"
        | "base"
        | "beliefs"
        | "goals"
        | "leader"
        | "territory"
        | "dues"
        | "notes"
      )
  )[];
}

export interface DriveMoveInput {
  vehicle: string;
  scene: string;
  /**
   * The one that was dragged: the vehicle's, or its driver's.
   */
  token?: string | null;
  /**
   * Where that token's center is to go.
   *
   * @maxItems 100
   */
  path?: [number, number][];
  /**
   * Degrees to the right, before it goes ahead.
   */
  turn?: number;
  /**
   * Feet.
   */
  ahead?: number;
  brake?: boolean;
  /**
   * Tokens that walls or darkness keep from a player. They count as hidden.
   */
  out_of_sight?: string[];
  /**
   * The `id` of each obstacle in the preview that the driver means to hit.
   *
   * @maxItems 1000
   */
  accept?: string[];
  /**
   * How many the preview listed. If the move now needs more, it is refused.
   */
  checks?: number | null;
}

export interface DrivePreviewInput {
  vehicle: string;
  scene: string;
  /**
   * The one that was dragged: the vehicle's, or its driver's.
   */
  token?: string | null;
  /**
   * Where that token's center is to go.
   *
   * @maxItems 100
   */
  path?: [number, number][];
  /**
   * Degrees to the right, before it goes ahead.
   */
  turn?: number;
  /**
   * Feet.
   */
  ahead?: number;
  brake?: boolean;
  /**
   * Tokens that walls or darkness keep from a player. They count as hidden.
   */
  out_of_sight?: string[];
}

export interface DriveStuntInput {
  vehicle: string;
}

export interface DriveWalkInput {
  character: string;
  scene: string;
}

/**
 * A vehicle's controls, for whoever sees the vehicle.
 */
export interface DrivingControls {
  /**
   * Feet a round.
   */
  speed: number;
  /**
   * The turns to offer, in degrees to the right.
   */
  turns: number[];
  /**
   * Whether `combat.pass_turn` or `combat.end` could affect it.
   */
  follows_turns: boolean;
  blocked: Text | null;
  brake_blocked: Text | null;
  /**
   * Null also if the user may not know who drives. For a GM, its own id while hands steer.
   */
  driver: string | null;
  /**
   * Whether the user acts for its driver.
   */
  mine: boolean;
  /**
   * For a GM: those aboard of whom `vehicle.mark_down` has said that they are down.
   */
  marked_down: string[];
}

export interface DrivingRules {
  skill: string;
  /**
   * The tool proficiencies that are kinds of vehicle.
   */
  vehicles: string[];
  least_proficiencies: number;
}

export interface Dues {
  /**
   * Of every haul made in the territory.
   */
  percent: number;
  /**
   * The age below which nobody pays.
   */
  exempt_under: number;
}

export interface DuesCharged {
  /**
   * The copper that each character owes on this haul.
   */
  owed: {
    [k: string]: number;
  };
}

export interface DuesInput {
  /**
   * Of every haul made in the territory.
   */
  percent: number;
  /**
   * The age below which nobody pays.
   */
  exempt_under?: number;
}

export interface DuesLeft {
  /**
   * In copper.
   */
  owed: number;
}

export interface DuesLine {
  at: number;
  kind: "owed" | "paid" | "waived";
  amount: Text;
  note: string;
}

export interface Duties {
  navigator: DutyRules;
  fisher: DutyRules;
  lookout: DutyRules;
}

export interface DutyOdds {
  working: number;
  resting: number;
}

export interface DutyRules {
  skill: string;
  tool: string | null;
  dc: number;
}

export interface Easing {
  track: string;
  levels: number;
  /**
   * The highest level that it eases.
   */
  up_to: number | null;
}

export interface EffectsAcknowledgeInput {
  /**
   * The tab's random name.
   */
  holder: string;
  /**
   * The latest outcome whose chat card the tab has posted.
   */
  cards_through?: number;
  applied?: AppliedInput[];
  failed?: FailedInput[];
}

export interface EffectsDiscardInput {
  effect: string;
}

export interface EffectsResumeInput {
  world: WorldClaimInput;
  discard: boolean;
}

export interface EffectsRetryInput {
  effect: string;
}

export interface EventScheduled {
  event: string;
}

export interface FailedInput {
  id: string;
  reason: string;
}

/**
 * An effect that could not be applied. Only a GM sees it.
 */
export interface Failure {
  id: string;
  /**
   * Of its target.
   */
  name: string;
  reason: string;
}

export interface FamilyListing {
  name: string;
  /**
   * Whether the GM added it.
   */
  added: boolean;
}

export interface Feature {
  name: string;
  /**
   * What sheets call it, if not by its own key.
   */
  identifier: string | null;
  /**
   * Those whose feature of this name it is. Empty is all of them.
   */
  editions: ("2014" | "2024" | "level_up")[];
  character_class: string | null;
  /**
   * When the class gives it, for a sheet that lists no features.
   */
  from_level: number | null;
  slots: SlotRecovery | null;
  charges: ChargeRecovery | null;
  /**
   * The die that it adds for all who spend hit dice, from each level of the class.
   */
  song: SongDie[];
  hit_die_multiplier: number;
  /**
   * On a short rest.
   */
  eases: Easing | null;
  /**
   * On a long rest.
   */
  inspires: boolean;
  /**
   * On land.
   */
  long_rest_hours: number | null;
}

export interface FirstImpression {
  standing: number;
}

export interface FoodRules {
  supply_gold: number;
  hunger: {
    [k: string]: Hunger;
  };
}

export interface FoundOutcomes {
  outcomes: Outcome[];
}

export interface GameClock {
  now: number;
  day_seconds: number;
  /**
   * Any one moment at which a day begins.
   */
  midnight: number;
  /**
   * A large jump of the world's time that waits for the GM, who alone is told of it.
   */
  jump: TimeJump | null;
}

/**
 * A length of game time.
 */
export interface GameLength {
  seconds: number;
}

/**
 * A point in game time.
 */
export interface GameMoment {
  moment: number;
}

export interface GridInput {
  kind?: "square" | "hex_rows" | "hex_columns" | "gridless";
  /**
   * Pixels from one space to the next.
   */
  size?: number;
  distance?: number;
  units?: string;
  diagonals?: "equidistant" | "exact" | "approximate" | "rectilinear" | "1_2_1" | "2_1_2";
}

export interface HeavyEquipment {
  /**
   * Its dice. Null if the vehicle is too small for any.
   */
  damage: string | null;
  blocked: Text | null;
}

export interface HelloInput {
  type: "hello";
  protocol: number;
  token: string;
  since?: number | null;
  epoch?: string | null;
}

export interface HistoryExportInput {
  character?: string | null;
  subject?:
    | ("rests" | "skills" | "languages" | "vehicles" | "voyages" | "organizations" | "table")
    | null;
  /**
   * The game day, counting the one that world time 0 falls in as 1.
   */
  day?: number | null;
  /**
   * A day by the world's calendar, in place of `day`.
   */
  date?: CalendarDateInput | null;
  /**
   * Whole words, all of which must be there.
   */
  words?: string | null;
  /**
   * A `seq`. Only earlier outcomes are read.
   */
  before?: number | null;
  format: "csv" | "markdown";
}

export interface HistoryGetInput {
  /**
   * At most 200.
   *
   * @maxItems 200
   */
  seqs: number[];
}

export interface HistoryListInput {
  character?: string | null;
  subject?:
    | ("rests" | "skills" | "languages" | "vehicles" | "voyages" | "organizations" | "table")
    | null;
  /**
   * The game day, counting the one that world time 0 falls in as 1.
   */
  day?: number | null;
  /**
   * A day by the world's calendar, in place of `day`.
   */
  date?: CalendarDateInput | null;
  /**
   * Whole words, all of which must be there.
   */
  words?: string | null;
  /**
   * A `seq`. Only earlier outcomes are read.
   */
  before?: number | null;
  limit?: number;
}

export interface HistoryPage {
  outcomes: Outcome[];
  /**
   * Null on the last page.
   */
  older: number | null;
}

export interface HistoryPart {
  text: string;
  /**
   * Null in the last part.
   */
  older: number | null;
}

export interface HistoryUndoInput {
  seq?: number | null;
  /**
   * Instead of `seq`: a rest, all of whose outcomes are undone.
   */
  group?: string | null;
  /**
   * Without it, the refusal is `history.has_dependents` if later outcomes depend on these.
   */
  with_later?: boolean;
  /**
   * The last of that refusal's `seqs`. It comes again if a newer outcome depends on these.
   */
  through?: number | null;
}

export interface HitDice {
  value: number;
  max: number;
  key: string;
  faces: number;
}

export interface HitDiceInput {
  value: number;
  max: number;
  key: string;
  faces: number;
}

export interface HitDiceTrade {
  /**
   * For each hit die given up.
   */
  charges: number;
  /**
   * Its modifier is the most dice that can be given up.
   */
  ability: "str" | "dex" | "con" | "int" | "wis" | "cha" | "hon";
}

export interface HitDieResult {
  healed: number;
}

export interface HitPoints {
  value: number;
  /**
   * The maximum that is in force.
   */
  max: number;
  temp: number;
  /**
   * The part of `max` that a long rest ends. It is negative for a lowered maximum.
   */
  raised: number;
}

export interface HitPointsInput {
  value?: number;
  /**
   * The maximum that is in force.
   */
  max?: number;
  temp?: number;
  /**
   * The part of `max` that a long rest ends. It is negative for a lowered maximum.
   */
  raised?: number;
}

export interface HomeNetworkInput {
  campaign: string;
  token: string;
  /**
   * Left out, nothing changes.
   */
  open?: boolean | null;
}

export interface HonorAdjustInput {
  character: string;
  change: number;
  reason: string;
  adventure: string;
}

export interface HonorChange {
  at: number;
  change: number;
  score: number;
  reason: string;
  /**
   * None for a correction, which no adventure's limit counts.
   */
  adventure: string | null;
}

export interface HonorEndAdventureInput {
  adventure: string;
  /**
   * @minItems 0
   */
  changes: DeedInput[];
}

export interface HonorRestoreSheetInput {
  character: string;
}

export interface HonorRules {
  starting: number;
  lowest: number;
  highest: number;
  most_per_adventure: number;
  uses: {
    [k: string]: HonorUse;
  };
}

export interface HonorScore {
  honor: number;
}

export interface HonorScores {
  /**
   * By character.
   */
  honor: {
    [k: string]: number;
  };
}

export interface HonorSetInput {
  character: string;
  /**
   * Within the house rules' range.
   */
  score: number;
  reason: string;
}

/**
 * A ready-made roll.
 */
export interface HonorUse {
  name: string;
  skill: string | null;
  save: boolean;
}

export interface HotwireTried {
  success: boolean;
  /**
   * The size of the hacker's pool. With none they are locked out.
   */
  dice: number;
}

export interface HotwiringRules {
  /**
   * @minItems 0
   */
  tools: string[];
  ability: "str" | "dex" | "con" | "int" | "wis" | "cha" | "hon";
  civilian_dc: number;
  military_dc: number;
  total_per_die: number;
  least_dice: number;
  faces: number;
  roll_every_minutes: number;
}

export interface HullChange {
  kind: "hull";
  vehicle: string;
  hp: number;
  max_hp: number;
}

export interface HullChangeInput {
  kind?: "hull";
  vehicle: string;
  hp?: number;
  max_hp?: number;
}

export interface Hunger {
  /**
   * A level comes at the end of this day without food, and of each one after.
   */
  from_day: number;
  kills_at: number;
}

export interface Invitation {
  token?: string;
  /**
   * What `access.list` and `access.revoke` know it by.
   */
  id?: string;
  link?: string;
  /**
   * The link's QR code, as a data URL.
   */
  qr?: string;
}

export interface IssuedToken {
  id: string;
  user: string;
  role: "gm" | "player";
  /**
   * In seconds since 1970.
   */
  created_at: number;
}

export type JsonValue = unknown;

export type JsonValueInput = unknown;

/**
 * A player is sent only what is revealed.
 */
export interface KnownCharter {
  name: string;
  structure?: string;
  symbol?: string;
  base?: Base | null;
  beliefs?: string;
  goals?: string;
  leader?: string;
  territory?: string;
  dues?: Dues | null;
  notes?: string;
  gm_notes?: string;
  values_honor?: boolean;
}

export interface KnownEvent {
  id: string;
  title: string;
  date: Text;
  yearly: boolean;
  revealed: boolean;
  over: boolean;
}

export interface KnownOrganizations {
  known: Dossier[];
  standings: StandingName[];
  /**
   * Only for a GM.
   */
  months?: string[];
  /**
   * The name of each sample by its key. Only for a GM.
   */
  samples?: {
    [k: string]: string;
  };
}

/**
 * A player is sent only what is revealed. Lists have the newest first.
 */
export interface KnownTie {
  member: boolean;
  owed: Text | null;
  ledger: DuesLine[];
  /**
   * The share that a member saves on mundane goods.
   */
  discount?: number;
  standing?: number;
  history?: PastStanding[];
}

/**
 * What each rank costs and gives in one class.
 */
export interface Ladder {
  dc: number;
  points: {
    [k: string]: number;
  };
  bonus: {
    [k: string]: number;
  };
}

export interface Language {
  name: string;
  family: string | "";
  unfamiliar: boolean;
  needs_leave: boolean;
  highest: "intermediate" | "advanced" | "fluent";
  /**
   * Whether it is only a distant relative of the rest of its family.
   */
  distant: boolean;
  dialects: {
    [k: string]: Dialect;
  };
}

export interface LanguageAnswerInput {
  character: string;
  language: string;
  accept: boolean;
}

export interface LanguageAskToTradeInput {
  character: string;
  language: string;
}

export interface LanguageAwardInput {
  character: string;
  points: number;
}

/**
 * The setting's languages. Everyone sees them.
 */
export interface LanguageCatalogue {
  options: LanguageOptions;
  families: {
    [k: string]: FamilyListing;
  };
  known: {
    [k: string]: LanguageListing;
  };
  trade: LanguageTradeTerms;
  without: WordlessSkills;
}

export interface LanguageCheckInput {
  character: string;
  language: string;
  dialect?: string | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * A Philologist's History check, in its place.
   */
  history?: boolean;
}

export interface LanguageChecked {
  total: number;
  /**
   * The rank for the rest of the scene.
   */
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
}

export interface LanguageChooseInput {
  character: string;
  language: string;
}

export interface LanguageDefineFamilyInput {
  family: string;
  name: string;
}

export interface LanguageDefineInput {
  name?: string;
  family?: string | "";
  unfamiliar?: boolean;
  needs_leave?: boolean;
  highest?: "intermediate" | "advanced" | "fluent";
  /**
   * Whether it is only a distant relative of the rest of its family.
   */
  distant?: boolean;
  dialects?: {
    [k: string]: DialectInput;
  };
  language: string;
}

export interface LanguageDiscoverInput {
  character: string;
}

export interface LanguageEndAidInput {
  character: string;
  kind:
    | "rudimentary"
    | "bestowed_understanding"
    | "comprehend_languages"
    | "fey_tongue"
    | "philologist"
    | "phrasebook";
  language?: string | null;
}

export interface LanguageFollowPlanInput {
  character: string;
  /**
   * @minItems 0
   * @maxItems 100
   */
  wishes: WishInput[];
}

export interface LanguageGiveAidInput {
  character: string;
  kind:
    | "rudimentary"
    | "bestowed_understanding"
    | "comprehend_languages"
    | "fey_tongue"
    | "philologist"
    | "phrasebook";
  language?: string | null;
  bonus?: number;
  seconds?: number | null;
}

export interface LanguageGrantChoiceInput {
  character: string;
}

export interface LanguageInvestInput {
  character: string;
  language: string;
  points: number;
  dialect?: string | null;
}

export interface LanguageInvested {
  /**
   * The rank in the language afterwards.
   */
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
}

export interface LanguageLiftInput {
  character: string;
  language: string;
}

export interface LanguageListing {
  terms: Language;
  /**
   * Whether the GM added it.
   */
  added: boolean;
  /**
   * How a character stands in it if their own `rows` leave it out.
   */
  row: LanguageRow;
}

/**
 * What a language check could do.
 */
export interface LanguageOdds {
  /**
   * The rank without a check.
   */
  relied_on: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  /**
   * The rank just now, with this scene's check.
   */
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  /**
   * What that rank does to checks made in the language.
   */
  effect: Text;
  modifiers: Modifier[];
  bonus: number;
  ranks: RankChance[];
  /**
   * The chance of a rank below `relied_on`.
   */
  worse: number;
  same: number;
  better: number;
  blocked: Text | null;
}

export interface LanguageOptions {
  dialects: boolean;
  low_complexity: boolean;
  distant_relatives: boolean;
  granularity: boolean;
}

export interface LanguagePauseStudyInput {
  character: string;
}

export interface LanguagePlan {
  steps: LanguagePlanStep[];
  /**
   * The cost of all the steps.
   */
  points: number;
  /**
   * The cost of the wishes in the order given.
   */
  as_listed: number;
  /**
   * Why the character cannot follow it now.
   */
  blocked: Text | null;
}

export interface LanguagePlanFollowed {
  /**
   * The language points spent.
   */
  points: number;
}

export interface LanguagePlanInput {
  character: string;
  /**
   * @minItems 0
   * @maxItems 100
   */
  wishes: WishInput[];
}

/**
 * One purchase, which takes a language to a rank.
 */
export interface LanguagePlanStep {
  language: string;
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  points: number;
  paid_as: "familiar" | "standard" | "unfamiliar";
  name: string;
  /**
   * The points in its relatives that it takes away.
   */
  wasted: Text[];
}

export interface LanguagePreview {
  push: LanguageOdds;
  purchases: LanguagePurchase[];
  dialects: DialectPurchase[];
  /**
   * Null unless the language is restricted to one medium.
   */
  lift: RestrictionLift | null;
  /**
   * Null unless the language was granted.
   */
  trade: LanguageTradeOffer | null;
  /**
   * Why it cannot be taken as a granted choice.
   */
  choose_blocked: Text | null;
  choose_wasted: Text[];
}

export interface LanguagePreviewInput {
  character: string;
  language: string;
  dialect?: string | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * A Philologist's History check, in its place.
   */
  history?: boolean;
}

/**
 * What investing so many points would give.
 */
export interface LanguagePurchase {
  points: number;
  /**
   * Null if it reaches no new rank.
   */
  rank: ("non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent") | null;
  bonus: number;
  /**
   * What it does to the class of the language's relatives.
   */
  unlocked: Text[];
  /**
   * The points in its relatives that it takes away.
   */
  wasted: Text[];
  blocked: Text | null;
}

/**
 * For the GM to answer: a language added to the sheet or removed, or a request to trade.
 */
export interface LanguageQuestion {
  language: string;
  name: string;
  kind: "added" | "removed" | "trade";
}

export interface LanguageRemoveFamilyInput {
  family: string;
}

export interface LanguageRemoveInput {
  language: string;
}

export interface LanguageResumeStudyInput {
  character: string;
}

/**
 * How one character stands in one language.
 */
export interface LanguageRow {
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  class: "familiar" | "standard" | "unfamiliar";
  points: number;
  bonus: number;
  name: string;
  /**
   * Null at the language's highest rank.
   */
  next: NextRank | null;
  /**
   * The rank with aids and this scene's check.
   */
  acts_as: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  /**
   * Whether a language check was made in this scene.
   */
  pushed: boolean;
  /**
   * The medium that it is restricted to.
   */
  only: ("spoken" | "written" | "signed") | null;
  /**
   * Where a fluency that cost no points came from.
   */
  origin: ("culture" | "feature" | "released") | null;
  /**
   * The class that the GM has set in place of the usual one.
   */
  set_class: ("familiar" | "standard" | "unfamiliar") | null;
  /**
   * Whether the GM has given leave to learn it.
   */
  leave: boolean;
}

export interface LanguageRules {
  trade_points: number;
  trade_dice: string;
  forgotten_language: number;
  convey_with: string;
  gist_with: string;
  shared_from: "beginner" | "intermediate" | "advanced" | "fluent";
  plain_save_from: "beginner" | "intermediate" | "advanced" | "fluent";
  options: LanguageOptions;
  ranks: {
    [k: string]: RankRules;
  };
  classes: {
    [k: string]: Ladder;
  };
  study: StudyRules;
  aids: AidRules;
  dialects: DialectRules;
  restrictions: RestrictionRules;
  speech: SpeechRules;
  families: {
    [k: string]: string;
  };
  known: {
    [k: string]: Language;
  };
}

export interface LanguageSetInput {
  character: string;
  language: string;
  rank?: ("non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent") | null;
  language_class?: ("familiar" | "standard" | "unfamiliar") | "usual" | null;
  origin?: ("culture" | "feature" | "learned") | null;
  leave?: boolean | null;
  only?: ("spoken" | "written" | "signed") | "unrestricted" | null;
  native_dialect?: string | null;
}

export interface LanguageSetOptionsInput {
  dialects?: boolean;
  low_complexity?: boolean;
  distant_relatives?: boolean;
  granularity?: boolean;
}

export interface LanguageSharedInput {
  first: string;
  second: string;
  medium?: "spoken" | "written" | "signed";
}

export interface LanguageSpeakInput {
  character: string;
  language: string;
  text: string;
  dialect?: string | null;
  medium?: "spoken" | "written" | "signed";
  /**
   * Characters, or null for everyone. Any that are not in play are passed over.
   */
  audience?: string[] | null;
  /**
   * What the table knows the speaker as.
   */
  alias?: string | null;
}

export interface LanguageStanding {
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  class: "familiar" | "standard" | "unfamiliar";
  points: number;
  bonus: number;
}

export interface LanguageStudyInput {
  character: string;
  points?: number;
  ally?: AllyInput | null;
}

export interface LanguageTradeInput {
  character: string;
  /**
   * Without one, a granted choice is traded.
   */
  language?: string | null;
  take: "points" | "dice";
}

export interface LanguageTradeOffer {
  blocked: Text | null;
  /**
   * Whether the sender must first ask the GM.
   */
  needs_approval: boolean;
  asked: boolean;
}

/**
 * A granted language is traded for these points, or for a roll of these dice.
 */
export interface LanguageTradeTerms {
  points: number;
  dice: string;
}

export interface LanguageTraded {
  /**
   * The language points gained.
   */
  points: number;
}

export interface LanguageWhoUnderstandsInput {
  language: string;
  dialect?: string | null;
  medium?: "spoken" | "written" | "signed";
  audience?: string[] | null;
}

/**
 * How a token looked when it was deleted, or when its scene was left.
 */
export interface LastSeenInput {
  token_name: string | null;
  hidden: boolean;
  /**
   * Whether it was on the active scene.
   */
  active: boolean;
}

export interface LeapYears {
  /**
   * Counted from year 0, which begins at time 0. It may be negative.
   */
  first: number;
  every: number;
}

export interface LeapYearsInput {
  /**
   * Counted from year 0, which begins at time 0. It may be negative.
   */
  first: number;
  every: number;
}

export interface LeaseAcquireInput {
  /**
   * The tab's random name.
   */
  holder: string;
  /**
   * The latest outcome whose chat card the tab has posted.
   */
  cards_through?: number;
  world: WorldClaimInput;
}

/**
 * If the lease is held, this has all the work that the holder has yet to acknowledge.
 */
export interface LeaseAnswer {
  /**
   * At most one for each target. The next follows when this one is acknowledged.
   */
  effects: DeliveredEffect[];
  /**
   * Oldest first, as everyone may see them, since chat reaches everyone.
   */
  cards: Outcome[];
  held: boolean;
  /**
   * How long the lease lasts. Ask again to renew it.
   */
  seconds: number;
  epoch: string;
  /**
   * Why the outbox is stopped, if it is.
   */
  paused: Text | null;
}

export interface LeaseReleaseInput {
  /**
   * The tab's random name.
   */
  holder: string;
  /**
   * The latest outcome whose chat card the tab has posted.
   */
  cards_through?: number;
}

/**
 * A feature or trait that a sheet lists, or an item that is worn and, if need be, attuned.
 */
export interface Listed {
  /**
   * Its identifier, in lower snake case.
   */
  key: string;
  name: string | null;
  edition: ("2014" | "2024" | "level_up") | null;
  /**
   * The pool that counts its uses, if that has another key.
   */
  uses: string | null;
}

/**
 * A feature or trait that a sheet lists, or an item that is worn and, if need be, attuned.
 */
export interface ListedInput {
  /**
   * Its identifier, in lower snake case.
   */
  key: string;
  name?: string | null;
  edition?: ("2014" | "2024" | "level_up") | null;
  /**
   * The pool that counts its uses, if that has another key.
   */
  uses?: string | null;
}

export interface ListenerRank {
  character: string;
  name: string;
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  /**
   * From 0 to 1, of the words that they understand.
   */
  share: number;
}

export interface LogFile {
  text: string;
}

export interface LogLine {
  day: number;
  text: Text;
  details: Text[];
  rolls: Roll[];
  /**
   * Whether it has an event that only the GM knows of. Always false for a player.
   */
  secret: boolean;
}

export interface LongRestRules {
  hit_dice_share: number;
  least_hit_dice: number;
  tracks_eased: number;
  tracks_cleared: string[];
  eased_outside_haven_up_to: number;
  supply_per_day: number;
  fatigue_when_hungry: number;
}

export interface MagazineState {
  /**
   * Its weapon's, numbered if several share it.
   */
  name: Text;
  /**
   * Tells its weapon from the others through any refit.
   */
  serial: number;
  loaded: number;
  spare: number;
  /**
   * For want of a load. `vehicle.aim` also knows of turns, hands and range.
   */
  fire_blocked: Text | null;
  reload_blocked: Text | null;
}

/**
 * It states only what it does. The shares lost are lost at once; the rest last until repair.
 */
export interface Malfunction {
  name: string;
  hp_lost_share: number;
  supply_lost_share: number;
  immobile: boolean;
  /**
   * It cannot brake, and each move needs a maneuver check with disadvantage.
   */
  no_brakes: boolean;
  /**
   * The share of maximum HP that failing that check costs.
   */
  failed_move_share: number;
  journey_share: number;
  turns_need_check: boolean;
}

export interface ManeuverCheck {
  purpose: Text;
  dc: number;
  /**
   * Of success, from 0 to 1.
   */
  chance: number;
  at_stake: Text;
}

export interface ManeuverRules {
  turn_degrees: number;
  hex_turn_degrees: number;
  sharp_turn_degrees: number;
  standing_turn_degrees: number;
  straight_degrees: number;
  dash_share: number;
  braking_share: number;
  difficult_terrain_cost: number;
  coasting_count: number;
  ramming: boolean;
  missed_ram_share: number;
}

export interface MapRouteInput {
  scene: string;
  grid: GridInput;
  /**
   * @minItems 0
   * @maxItems 500
   */
  path: [number, number][];
  /**
   * The vehicle's, which follows the route.
   */
  token?: string | null;
}

export interface MasteryLevel {
  name: string;
  xp: number;
  /**
   * How many times the proficiency bonus is added.
   */
  adds: number;
  substitution: Substitution | null;
}

export interface MasteryRules {
  /**
   * `example` leaves a proficient character proficient; `literal` makes that level 1.
   */
  counting: "example" | "literal";
  /**
   * @minItems 0
   * @maxItems 20
   */
  levels: MasteryLevel[];
}

export interface Model {
  name: string;
  size: "small" | "medium" | "large" | "huge" | "gargantuan" | "titanic";
  terrain: "land" | "water" | "air";
  ac: number;
  hp: number;
  /**
   * Feet a round.
   */
  speed: number;
  /**
   * The fewest who can work it, the driver among them.
   */
  crew: number;
  /**
   * Miles an hour. Without it, a tenth of `speed` is used.
   */
  journey_speed: number | null;
  /**
   * An attack or effect that deals less does nothing.
   */
  damage_threshold: number;
  /**
   * Whether it needs the wind, and so makes no way in a calm.
   */
  sail: boolean;
  military: boolean;
  technological: boolean;
  armor: string | null;
  /**
   * @maxItems 20
   */
  properties: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  /**
   * Gold pieces.
   */
  cost: number | null;
  /**
   * Where the GM has overridden what its size allows.
   */
  capacity: {
    [k: string]: number;
  };
  notes: string;
  source: "published" | "srd" | "ours" | "imported";
  /**
   * @maxItems 50
   */
  weapons: string[];
}

/**
 * A number added to a roll, and why.
 */
export interface Modifier {
  cause: Text;
  value: number;
}

export interface Month {
  name: string;
  days: number;
  /**
   * Its length in a leap year, if that differs.
   */
  leap_days: number | null;
}

export interface MonthInput {
  name: string;
  days: number;
  /**
   * Its length in a leap year, if that differs.
   */
  leap_days?: number | null;
}

export interface MoveObstacle {
  /**
   * A token's id, or `wall`.
   */
  id: string;
  name: Text;
  /**
   * Whether the move ends there.
   */
  stops: boolean;
  /**
   * The dice of the damage that the vehicle takes.
   */
  takes: string | null;
  /**
   * The dice of the damage that the vehicle deals.
   */
  deals: string | null;
  /**
   * Whether hitting it takes a check.
   */
  rammed: boolean;
}

/**
 * What a move would meet. For a player, it is as if hidden tokens were not there.
 */
export interface MovePreview {
  summary: Text;
  in_combat: boolean;
  checks: ManeuverCheck[];
  obstacles: MoveObstacle[];
}

export interface NamedCampaign {
  id: string;
  name: string;
}

/**
 * A skill, tool or pair of them that a game system would roll differently.
 */
export interface NativeRoll {
  skill: string | null;
  tool: string | null;
  cause: Text;
  /**
   * What to add to the system's total.
   */
  value: number;
  substitutions: Substitution[];
}

export interface NewCampaign {
  /**
   * A pairing code for it.
   */
  code: string;
}

/**
 * What is left out stays for the player to do.
 */
export interface NewcomerInput {
  character: string;
  honor?: number | "roll" | null;
  /**
   * Some or all of the extra skills, or `on_sheet` if the sheet already has them.
   */
  extra?: string[] | "on_sheet" | null;
}

export interface NextRank {
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  /**
   * The points still needed.
   */
  points: number;
}

/**
 * The result of a command that has nothing to say.
 */
export interface Nothing {}

export interface OpenCheck {
  id: string;
  seq: number;
  label: Text;
  mode: ("advantage" | "disadvantage") | null;
  visibility: "public" | "gm" | "blind";
  /**
   * Only a GM is told it.
   */
  dc: number | null;
  answers: CheckAnswer[];
}

export interface OrganizationCancelEventInput {
  event: string;
}

export interface OrganizationCreateInput {
  charter: CharterInput;
}

export interface OrganizationCreated {
  organization: string;
}

export interface OrganizationEditInput {
  organization: string;
  charter: CharterChangesInput;
}

export interface OrganizationHaulInput {
  organization: string;
  characters: string[];
  gold: number;
  note?: string;
  in_territory?: boolean;
  /**
   * Those of the characters who are young enough to be exempt.
   */
  children?: string[];
}

export interface OrganizationLoadSampleInput {
  sample: string;
  /**
   * Whether the players know all of it at once, apart from the GM's notes.
   */
  revealed?: boolean;
}

export interface OrganizationMeetInput {
  character: string;
  organization: string;
}

export interface OrganizationMovePartyInput {
  organization: string;
  /**
   * @minItems 0
   */
  characters: string[];
  move: "by" | "to";
  /**
   * The steps that each moves by, as far as the scale goes, or the standing that all move to.
   */
  amount: number;
  reason: string;
}

export interface OrganizationPayInput {
  character: string;
  organization: string;
  /**
   * All that is owed, if left out.
   */
  gold?: number | null;
}

export interface OrganizationRemoveInput {
  organization: string;
}

export interface OrganizationRevealEventInput {
  event: string;
  revealed?: boolean;
}

export interface OrganizationRevealInput {
  organization: string;
  /**
   * @minItems 0
   * @maxItems 11
   */
  what?: (
    | ("name" | "standing")
    | (
        | "structure"
        | "symbol"
        | "base"
        | "beliefs"
        | "goals"
        | "leader"
        | "territory"
        | "dues"
        | "notes"
      )
  )[];
  /**
   * False hides them again.
   */
  revealed?: boolean;
}

export interface OrganizationRules {
  /**
   * From worst to best. The middle one is 0.
   *
   * @minItems 0
   * @maxItems 21
   */
  standings: string[];
  highest_grade: number;
  discount_share: number;
  /**
   * @maxItems 50
   */
  discounting_bases: string[];
}

export interface OrganizationScheduleInput {
  organization: string;
  title: string;
  month: number;
  day: number;
  /**
   * As the world numbers it. Left out, it is the next time that the date comes.
   */
  year?: number | null;
  yearly?: boolean;
  revealed?: boolean;
}

export interface OrganizationSetMemberInput {
  character: string;
  organization: string;
  member: boolean;
}

export interface OrganizationSetStandingInput {
  character: string;
  organization: string;
  standing: number;
  reason: string;
}

export interface OrganizationWaiveInput {
  character: string;
  organization: string;
  /**
   * All that is owed, if left out.
   */
  gold?: number | null;
  note?: string;
}

/**
 * Whether changes are reaching Foundry.
 */
export interface OutboxState {
  /**
   * How many effects Foundry has yet to acknowledge. Only a GM sees it.
   */
  waiting?: number;
  paused: Text | null;
}

export interface Outcome {
  seq: number;
  /**
   * Sixteen random letters and digits.
   */
  id: string;
  at: number;
  /**
   * Empty for a player who may see only what came of it, or `clock.advance` if time passed.
   */
  command: string;
  /**
   * Who sent it. Empty for a player to whom that would give a secret away.
   */
  user: string;
  /**
   * The larger thing, such as a rest, that it belongs to. Only a GM is told it.
   */
  group: string | null;
  /**
   * Whether its dice were physical ones.
   */
  entered: boolean;
  undoable: boolean;
  undone: boolean;
  /**
   * The `seq` of each outcome that it undid.
   */
  undoes: number[];
  reports: Report[];
  /**
   * The public reports of earlier outcomes that waited for this one's chat card.
   */
  earlier: Report[];
}

/**
 * An outcome, with what it changed in the user's view.
 */
export interface OutcomeFrame {
  seq: number;
  /**
   * Sixteen random letters and digits.
   */
  id: string;
  at: number;
  /**
   * Empty for a player who may see only what came of it, or `clock.advance` if time passed.
   */
  command: string;
  /**
   * Who sent it. Empty for a player to whom that would give a secret away.
   */
  user: string;
  /**
   * The larger thing, such as a rest, that it belongs to. Only a GM is told it.
   */
  group: string | null;
  /**
   * Whether its dice were physical ones.
   */
  entered: boolean;
  undoable: boolean;
  undone: boolean;
  /**
   * The `seq` of each outcome that it undid.
   */
  undoes: number[];
  reports: Report[];
  /**
   * The public reports of earlier outcomes that waited for this one's chat card.
   */
  earlier: Report[];
  type: "outcome";
  changes: {
    [k: string]: {
      [k: string]: {
        [k: string]: unknown;
      } | null;
    };
  };
}

export interface PairInput {
  code: string;
  user?: string;
  /**
   * One that the user already holds. If it is a GM's for that campaign, no other is made.
   */
  token?: string | null;
  /**
   * With it, a code for any other is refused as `auth.other_campaign`, and is not spent.
   */
  campaign?: string | null;
}

/**
 * A campaign, and a GM's token for it.
 */
export interface Pairing {
  campaign: string;
  name: string;
  token: string;
  token_id: string;
}

export interface PairingCode {
  code?: string;
}

export interface PastStanding {
  at: number;
  standing: string;
  /**
   * Null for a first impression.
   */
  reason: string | null;
}

export type PlaceAddSamplesInput = Record<string, never>;

export interface PlaceEntry {
  name: string;
  site: string;
  benefit: Benefit | null;
  night_gold: number;
  supply_gold: number | null;
  shipyard: boolean;
}

export interface PlaceRemoveInput {
  place: string;
}

export interface PlaceSaveInput {
  name?: string;
  site?: string;
  benefit?: BenefitInput | null;
  /**
   * For one guest.
   */
  night_gold?: number;
  /**
   * For one Supply. By default, the ruleset's price.
   */
  supply_gold?: number | null;
  shipyard?: boolean;
  /**
   * The one to change. By default it is a new one.
   */
  place?: string | null;
}

export interface PlaceSaved {
  place: string;
}

export interface Player {
  user: string;
  /**
   * Their names.
   */
  characters: string[];
}

/**
 * Spell slots of one level, a class's charges, or an item's uses.
 */
export interface Pool {
  value: number;
  max: number;
  key: string;
  name: string | null;
  kind: "slot" | "charge" | "item";
  level: number | null;
  recharge: "short" | "long" | "dawn" | "dusk";
  /**
   * What its own recharge returns, if not everything. A negative amount is lost.
   */
  regain: string | null;
  /**
   * What a short rest returns, though it needs a long one.
   */
  short_regain: string | null;
  /**
   * What dawn or dusk returns, besides its own recharge.
   */
  daily: {
    [k: string]: string;
  };
}

/**
 * Spell slots of one level, a class's charges, or an item's uses.
 */
export interface PoolInput {
  value: number;
  max: number;
  key: string;
  name?: string | null;
  kind: "slot" | "charge" | "item";
  level?: number | null;
  recharge: "short" | "long" | "dawn" | "dusk";
  /**
   * What its own recharge returns, if not everything. A negative amount is lost.
   */
  regain?: string | null;
  /**
   * What a short rest returns, though it needs a long one.
   */
  short_regain?: string | null;
  /**
   * What dawn or dusk returns, besides its own recharge.
   */
  daily?: {
    [k: string]: string;
  };
}

export interface PortCharge {
  what: Text;
  price: Text;
}

export interface PortMade {
  /**
   * What was paid.
   */
  copper: number;
}

export interface PortMakeInput {
  vehicle: string;
  /**
   * By default, where its voyage has arrived. One that is not saved has the usual prices.
   */
  place?: string | null;
  /**
   * Move each rest of those aboard to the place.
   */
  rests_ashore?: boolean;
  /**
   * Of lodging, for each character aboard who is not hidden.
   */
  nights?: number;
  supply?: number;
  repair?: boolean;
  /**
   * How many to repair. By default, all that it has lost.
   */
  hp?: number | null;
  /**
   * A character. By default, the vehicle's own purse pays.
   */
  payer?: string | null;
}

export interface PortPreview {
  charges: PortCharge[];
  copper: number;
  total: Text;
  /**
   * Why the hold cannot take the order, the payer cannot pay for it, or a rest cannot move.
   */
  blocked: Text | null;
  /**
   * Its name, which is empty if none was given and no voyage has arrived.
   */
  place: string;
  /**
   * Where its voyage has arrived, which is the place if none is given. Otherwise empty.
   */
  reached: string;
  /**
   * Whether there are rests to move ashore.
   */
  resting: boolean;
  /**
   * Whether the place charges for a night.
   */
  lodging: boolean;
  /**
   * For Supply.
   */
  room: number;
  repairable: boolean;
}

export interface PortPreviewInput {
  vehicle: string;
  /**
   * By default, where its voyage has arrived. One that is not saved has the usual prices.
   */
  place?: string | null;
  /**
   * Move each rest of those aboard to the place.
   */
  rests_ashore?: boolean;
  /**
   * Of lodging, for each character aboard who is not hidden.
   */
  nights?: number;
  supply?: number;
  repair?: boolean;
  /**
   * How many to repair. By default, all that it has lost.
   */
  hp?: number | null;
  /**
   * A character. By default, the vehicle's own purse pays.
   */
  payer?: string | null;
}

export interface PortRepairRules {
  days_per_hp: number;
  gold_per_hp: number;
  /**
   * Of both the time and the price.
   */
  shipyard_share: number;
  malfunction_days: number;
}

export interface PortStopRepairsInput {
  vehicle: string;
}

export interface Presets {
  /**
   * The subjects that each switches off.
   */
  without: {
    [k: string]: (
      | "rests"
      | "skills"
      | "honor"
      | "languages"
      | "vehicles"
      | "voyages"
      | "organizations"
    )[];
  };
  /**
   * The one whose subjects are those in play.
   */
  current: ("seafaring" | "level_up" | "everything") | null;
}

export interface Prospect {
  dc: number | null;
  /**
   * Of succeeding in one check.
   */
  chance: number;
  /**
   * For a success.
   */
  xp: number;
  why: Text;
  /**
   * The mean time to the next level. It is null if there is none, or it cannot be reached.
   */
  days: number | null;
}

export interface RankChance {
  rank: "non_proficient" | "beginner" | "intermediate" | "advanced" | "fluent";
  /**
   * Null for a rank that has no DC.
   */
  dc: number | null;
  /**
   * From 0 to 1, that the check gives exactly this rank.
   */
  chance: number;
}

export interface RankRules {
  dc: number;
  share: number;
  ability: boolean;
  proficiency: boolean;
  expertise: boolean;
}

export interface Reach {
  /**
   * It is `fixed` if the service was started with a host or a public address.
   */
  state: "open" | "closed" | "fixed";
  /**
   * Where phones reach the service, while it is open.
   */
  address: string | null;
}

/**
 * What the actor says.
 */
export interface ReadingInput {
  name: string;
  hp: number;
  max_hp: number;
  /**
   * What players call it. Left out, its name is no secret.
   */
  token_name?: string | null;
  /**
   * @maxItems 20
   */
  resistant_to?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  /**
   * @maxItems 20
   */
  vulnerable_to?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  /**
   * Its immunities, less those that Companion gave it.
   *
   * @maxItems 20
   */
  also_immune_to?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
}

/**
 * A feature that recovers what the player chooses.
 */
export interface RecoveryFeature {
  key: string;
  name: string;
  terms: Text;
  blocked: Text | null;
  picks: number;
  pools: RecoveryPool[];
}

/**
 * All of a character's hit dice of one size.
 */
export interface RecoveryHitDice {
  faces: number;
  value: number;
  max: number;
  blocked: Text | null;
}

export interface RecoveryPool {
  key: string;
  name: Text;
  value: number;
  max: number;
  /**
   * How many come back unasked.
   */
  regains: number;
  /**
   * How many more the player may choose.
   */
  room: number;
  /**
   * How many of the `picks` each chosen one takes.
   */
  cost: number;
}

/**
 * A short rest that waits to be finished, which the character's owner and the GM see.
 */
export interface RecoveryView {
  rest: string;
  character: string;
  name: string;
  hp: HitPoints;
  hit_dice: RecoveryHitDice[];
  spent: SpentDie[];
  picks: number;
  pools: RecoveryPool[];
  /**
   * A sensible use of the picks, by pool.
   */
  suggested: {
    [k: string]: number;
  };
  features: RecoveryFeature[];
  /**
   * The features that need no choice, and what the player may want to do on the sheet.
   */
  notes: Text[];
}

export interface RefusalFrame {
  type: "refusal";
  /**
   * Null if it is about the connection.
   */
  id: string | null;
  code: string;
  /**
   * The `text` in English.
   */
  message: string;
  text: Text;
}

export interface RelayFrameInput {
  type: "attach" | "detach";
  user: string;
  /**
   * An attached GM has a GM's view and rights, except over access and the lease.
   */
  role?: "player" | "gm";
}

export interface RepairRules {
  /**
   * @minItems 0
   */
  tools: string[];
  patch_ability: "str" | "dex" | "con" | "int" | "wis" | "cha" | "hon";
  patch_minutes: number;
  patch_dc: number;
  patch_restores: string;
  good_patch_dc: number;
  good_patch_restores: string;
}

export interface RepairsEntry {
  /**
   * How many were paid for.
   */
  hp: number;
  restored: number;
  /**
   * Null if the vehicle is wrecked or whole, so that they stop when time next passes.
   */
  ends_at: number | null;
}

/**
 * One thing that happened, with its working.
 */
export interface Report {
  text: Text;
  details: Text[];
  rolls: Roll[];
  character: string | null;
  vehicle: string | null;
  /**
   * Null for everyone.
   */
  audience: Audience | null;
  /**
   * Whether it is on its outcome's chat card, if it is for everyone.
   */
  on_card: boolean;
  /**
   * The id of something, such as a rest, at whose end it goes into chat and not before.
   */
  summary_of: string | null;
}

export interface RestAdvanceInput {
  rest: string;
  until: "day" | "end";
}

export interface RestAdvanced {
  now: number;
}

export interface RestCampCheckInput {
  rest: string;
  characters?: string[] | null;
}

export interface RestCarryOnInput {
  character: string;
  rest: string;
}

export type RestCombatOverInput = Record<string, never>;

export interface RestDay {
  starts_at: number;
  ends_at: number;
  today: boolean;
}

export type RestDisturbInput = Record<string, never>;

export interface RestFinishForInput {
  rest: string;
  characters?: string[] | null;
}

export interface RestFinishInput {
  character: string;
  rest: string;
  recover?: {
    [k: string]: number;
  };
}

export interface RestInterruptInput {
  rest: string;
  characters?: string[] | null;
}

export interface RestJoinInput {
  rest: string;
  /**
   * @minItems 0
   */
  characters: string[];
}

export interface RestMember {
  character: string;
  name: string;
  /**
   * Whether the user may act for them.
   */
  mine: boolean;
  /**
   * Later than the rest's start, for a latecomer.
   */
  began_at: number;
  ends_at: number;
  /**
   * When their rest would end if no task shortened it.
   */
  full_ends_at: number;
  remaining: number;
  /**
   * Their time is up, and the rest waits for `rest.finish`.
   */
  ready: boolean;
  /**
   * What resting costs them on every d20 test now, or 0.
   */
  penalty: number;
  shortened_by: ("enduring" | "cooking" | "medicine")[];
  /**
   * They are being asked whether to rest on.
   */
  disturbed: boolean;
  /**
   * A combat that disturbed them is still under way.
   */
  in_combat: boolean;
  /**
   * Their camp check is awaited.
   */
  yet_to_camp: boolean;
  if_interrupted: Text;
}

export interface RestMoveInput {
  rest: string;
  site?: string | null;
  weather?: string | null;
  benefit?: BenefitInput | null;
  haven?: boolean | null;
  place?: string | null;
  /**
   * Each player rolls their own check for a new camp.
   */
  players_roll?: boolean;
}

export interface RestMoved {
  /**
   * When each member's rest now ends.
   */
  ends_at: {
    [k: string]: number;
  };
}

export interface RestOdds {
  /**
   * Each rest's tasks that are not `settled`.
   */
  rests: {
    [k: string]: RestTaskOdds[];
  };
  /**
   * The names of the tools that each of the sender's characters can use, by key.
   */
  tools: {
    [k: string]: {
      [k: string]: string;
    };
  };
}

export interface RestOddsInput {
  /**
   * The tasks whose odds are wanted with a tool, a helper or a bonus die.
   */
  aided?: AidedTaskInput[];
}

export interface RestPlace {
  site: string;
  weather: string | null;
  benefit: Benefit | null;
  /**
   * By default, the site's.
   */
  haven: boolean | null;
  /**
   * What the place is called. A saved one gives its benefit at its site, unless one is given.
   */
  place: string | null;
}

export interface RestPlanInput {
  character: string;
  rest: string;
  tool?: string | null;
  helper?: string | null;
  bonus_die?: string | null;
  task: "enduring" | "cooking" | "medicine";
  patient?: string | null;
  planned?: boolean;
}

export interface RestPlanner {
  character: string;
  name: string;
  aids: TaskAids;
  helper_name: string | null;
}

export interface RestPreview {
  duration: number;
  members: RestPreviewMember[];
  /**
   * Null unless there is weather.
   */
  camp: CampOdds | null;
}

export interface RestPreviewInput {
  site: string;
  weather?: string | null;
  benefit?: BenefitInput | null;
  /**
   * By default, the site's.
   */
  haven?: boolean | null;
  /**
   * What the place is called. A saved one gives its benefit at its site, unless one is given.
   */
  place?: string | null;
  /**
   * @minItems 0
   */
  characters: string[];
  kind: "short" | "long";
  /**
   * Count food in a long rest: from the hold of a vehicle that they are aboard, then packs.
   */
  consume_supply?: boolean;
  /**
   * Each player rolls their own camp check, with `rest.camp_check`.
   */
  players_roll?: boolean;
  /**
   * NPCs and mounts, who recover with the party and take no other part.
   */
  followers?: string[];
}

export interface RestPreviewMember {
  character: string;
  name: string;
  /**
   * Null for the dead, and for someone who must first come to.
   */
  ends_at: number | null;
  blocked: Text | null;
  warnings: Text[];
}

export interface RestPreviewMoveInput {
  rest: string;
  site?: string | null;
  weather?: string | null;
  benefit?: BenefitInput | null;
  haven?: boolean | null;
  place?: string | null;
  /**
   * Each player rolls their own check for a new camp.
   */
  players_roll?: boolean;
}

export interface RestRequestInput {
  character: string;
  kind: "short" | "long";
}

/**
 * A request for a rest, which the character's owner and the GM see.
 */
export interface RestRequestView {
  character: string;
  name: string;
  kind: "short" | "long";
}

export interface RestRules {
  penalty: number;
  warn_within_hours: number;
  sites: {
    [k: string]: Site;
  };
  short: ShortRestRules;
  long: LongRestRules;
  tasks: {
    [k: string]: TaskRules;
  };
  camping: CampingRules;
  features: {
    [k: string]: Feature;
  };
}

export interface RestSpendHitDieInput {
  character: string;
  rest: string;
  faces: number;
}

export interface RestStartInput {
  site: string;
  weather?: string | null;
  benefit?: BenefitInput | null;
  /**
   * By default, the site's.
   */
  haven?: boolean | null;
  /**
   * What the place is called. A saved one gives its benefit at its site, unless one is given.
   */
  place?: string | null;
  /**
   * @minItems 0
   */
  characters: string[];
  kind: "short" | "long";
  /**
   * Count food in a long rest: from the hold of a vehicle that they are aboard, then packs.
   */
  consume_supply?: boolean;
  /**
   * Each player rolls their own camp check, with `rest.camp_check`.
   */
  players_roll?: boolean;
  /**
   * NPCs and mounts, who recover with the party and take no other part.
   */
  followers?: string[];
}

export interface RestStarted {
  rest: string;
  /**
   * When each member's rest ends.
   */
  ends_at: {
    [k: string]: number;
  };
}

export interface RestTask {
  task: "enduring" | "cooking" | "medicine";
  /**
   * Who is treated or endures. Null for cooking.
   */
  patient: string | null;
  dc: number;
  blocked: Text | null;
  /**
   * There is nothing more to win by it.
   */
  settled: boolean;
  planned: RestPlanner | null;
}

export interface RestTaskInput {
  character: string;
  rest: string;
  tool?: string | null;
  helper?: string | null;
  bonus_die?: string | null;
  task: "enduring" | "cooking" | "medicine";
  patient?: string | null;
}

export interface RestTaskOdds {
  task: "enduring" | "cooking" | "medicine";
  patient: string | null;
  /**
   * The chance of each of the sender's characters who may attempt it.
   */
  odds: {
    [k: string]: number;
  };
  /**
   * Why it cannot be planned, for each of them who cannot succeed.
   */
  hopeless: {
    [k: string]: Text;
  };
}

export interface RestTaskResult {
  success: boolean;
  /**
   * When each member's rest now ends.
   */
  ends_at: {
    [k: string]: number;
  };
}

export interface RestUseFeatureInput {
  character: string;
  rest: string;
  feature: string;
  /**
   * How many of each pool to recover. Left out, the highest slots are chosen first.
   */
  recover?: {
    [k: string]: number;
  } | null;
}

/**
 * A rest under way, which everyone sees.
 */
export interface RestView {
  started_at: number;
  ends_at: number;
  /**
   * When the last member's rest would end if no task shortened it.
   */
  full_ends_at: number;
  days: RestDay[];
  id: string;
  kind: "short" | "long";
  site: string;
  site_name: Text | string;
  camp: Text | null;
  /**
   * The text of the inn's benefit.
   */
  benefit: string | null;
  /**
   * All that the inn gives, line by line.
   */
  benefits: Text[];
  /**
   * The site and what goes with it, as `rest.move` takes them.
   */
  place: RestPlace;
  /**
   * Where it can move, by the rules that it began under. Only a GM is sent it.
   */
  choices: SiteChoices | null;
  advance_blocked: Text | null;
  members: RestMember[];
  tasks: RestTask[];
}

export interface RestWithdrawRequestInput {
  character: string;
}

export interface RestrictionLift {
  /**
   * What it costs to lift the restriction.
   */
  points: number;
  wasted: Text[];
  blocked: Text | null;
}

export interface RestrictionRules {
  lifting_points: number;
}

export interface ResultFrame {
  type: "result";
  id: string;
  seq: number;
  result: {
    [k: string]: unknown;
  };
}

export interface Resumed {
  epoch: string;
}

/**
 * A result with all of its working.
 */
export interface Roll {
  label: Text;
  dice: Die[];
  modifiers: Modifier[];
  total: number;
  dc: number | null;
  success: boolean | null;
}

export interface RollModifier {
  cause: Text;
  value: number;
  /**
   * Null for every d20 test.
   */
  skill: string | null;
}

export interface RolledScores {
  totals: number[];
}

export interface RuleEditInput {
  /**
   * @minItems 0
   * @maxItems 10
   */
  path: string[];
  /**
   * Null removes an entry, or empties a field. A list is replaced whole.
   */
  value: JsonValueInput;
}

export interface RuleMistake {
  path: (string | number)[];
  /**
   * Reads on from the field's name: "must be a number".
   */
  problem: Text;
  /**
   * The same with the field's path, for a file.
   */
  in_full: Text;
}

/**
 * How a form shows one part of the ruleset. Fields that are false or empty are left out.
 */
export interface RuleShape {
  /**
   * A `group` has `fields`, a `table` or `list` has `each`, and a `set` or `choice` `options`.
   */
  kind: "group" | "table" | "list" | "set" | "number" | "switch" | "choice" | "key" | "text";
  label: Text;
  help: Text;
  /**
   * Whether it may be null.
   */
  optional?: boolean;
  /**
   * Its value in a new entry.
   */
  initial?: JsonValue;
  fields?: {
    [k: string]: RuleShape;
  };
  each?: RuleShape;
  options?: {
    [k: string]: Text;
  };
  /**
   * The dotted path of the table whose keys it may name.
   */
  refers_to?: string;
  /**
   * The lower bound of a number, or of a list's length.
   */
  least?: number;
  /**
   * The upper bound of the same.
   */
  most?: number;
  /**
   * Whether a number must be whole.
   */
  whole?: boolean;
}

export interface RulesChangeInput {
  /**
   * @maxItems 5000
   */
  edits?: RuleEditInput[];
  /**
   * It sets the subjects and the catalogue's technological entries, before the edits.
   */
  preset?: ("seafaring" | "level_up" | "everything") | null;
}

export type RulesExportInput = Record<string, never>;

export interface RulesExported {
  toml: string;
}

export interface RulesForm {
  shape: RuleShape;
  defaults: Ruleset;
  rules: Ruleset;
  /**
   * The name of each tool in those, by its key.
   */
  tools: {
    [k: string]: string;
  };
  /**
   * The size of the largest file that `rules.load` takes.
   */
  most_bytes: number;
}

export type RulesGetInput = Record<string, never>;

/**
 * The parts of the ruleset that every panel needs. Everyone sees them.
 */
export interface RulesInPlay {
  sites: {
    [k: string]: SiteListing;
  };
  weather: {
    [k: string]: Weather;
  };
  /**
   * One that is off has no entries in the view, and refuses its commands with `subject.off`.
   */
  subjects: {
    [k: string]: boolean;
  };
  skills: {
    [k: string]: Skill;
  };
  players_enter_dice: boolean;
}

export interface RulesLoadInput {
  toml?: string;
  /**
   * The file's bytes in base64, in place of `toml`.
   */
  content?: string | null;
  /**
   * What to call it in a refusal.
   */
  file?: string;
}

export interface RulesPreview {
  /**
   * While there are any, the other two lists are empty.
   */
  mistakes: RuleMistake[];
  changes: Text[];
  /**
   * What the changes would do to what is already in play.
   */
  consequences: Text[];
}

export interface RulesPreviewChangeInput {
  /**
   * @maxItems 5000
   */
  edits?: RuleEditInput[];
  /**
   * It sets the subjects and the catalogue's technological entries, before the edits.
   */
  preset?: ("seafaring" | "level_up" | "everything") | null;
}

export interface RulesPreviewLoadInput {
  toml?: string;
  /**
   * The file's bytes in base64, in place of `toml`.
   */
  content?: string | null;
  /**
   * What to call it in a refusal.
   */
  file?: string;
}

export interface Ruleset {
  subjects: Subjects;
  dice: DiceRules;
  clock: ClockRules;
  honor: HonorRules;
  skills: {
    [k: string]: Skill;
  };
  driving: DrivingRules;
  mastery: MasteryRules;
  training: TrainingRules;
  creation: CreationRules;
  rests: RestRules;
  languages: LanguageRules;
  vehicles: VehicleRules;
  maneuvers: ManeuverRules;
  catalogue: CatalogueRules;
  voyages: VoyageRules;
  food: FoodRules;
  organizations: OrganizationRules;
}

export interface Sailed {
  days: number;
  miles_left: number;
  stopped: ("arrived" | "event" | "damage" | "food") | null;
}

export interface Sailor {
  character: string;
  name: string;
  duty: ("navigator" | "fisher" | "lookout") | null;
  /**
   * Whether the penalty applies to them now.
   */
  resting: boolean;
  hungry: boolean;
  /**
   * Only for whoever may choose their duty.
   */
  odds: {
    [k: string]: DutyOdds;
  } | null;
}

export interface SampleLoaded {
  /**
   * Their ids, by their keys in the sample.
   */
  organizations: {
    [k: string]: string;
  };
}

export interface SceneEndInput {
  character?: string | null;
}

/**
 * A map. Its width and height are the canvas's, and positions are in pixels.
 */
export interface SceneInput {
  width: number;
  height: number;
  grid?: GridInput;
  combat?: CombatInput | null;
  tokens?: TokenInput[];
  walls?: WallsInput[];
  difficult?: DifficultTerrainInput[];
}

export interface SceneShowInput {
  /**
   * Its id.
   */
  scene: string;
  contents: SceneInput;
  part?: number;
  parts?: number;
  /**
   * Keeps apart the parts of two tabs.
   */
  sender?: string;
}

export interface ScoreChoices {
  totals: number[];
  /**
   * Those that take a total. If Honor has gone since the roll, one total is spare.
   */
  abilities: ("str" | "dex" | "con" | "int" | "wis" | "cha" | "hon")[];
}

export interface ScriptToken {
  token?: string;
  /**
   * What `access.list` and `access.revoke` know it by.
   */
  id?: string;
}

export interface SeaWeather {
  name: string;
  /**
   * The highest roll that brings it. Without one, only the GM can choose it.
   */
  up_to: number | null;
  /**
   * Of the day's distance.
   */
  share: number;
  /**
   * Whether a vehicle under sail makes no way.
   */
  becalms: boolean;
  /**
   * Whether the driver must make a maneuver check.
   */
  helm: boolean;
}

export interface SecretEvent {
  day: number;
  details: Text[];
}

export interface SetupAnotherInput {
  campaign: string;
  token: string;
  name: string;
}

export interface SetupCampaignsInput {
  key: string;
}

export interface SetupCodeInput {
  campaign: string;
  token: string;
  code: string;
}

export interface SetupCreateInput {
  key: string;
  name: string;
}

export interface SetupEnterInput {
  link: string;
}

export interface SetupKey {
  key: string;
}

export interface SetupOpenInput {
  key: string;
  campaign: string;
}

export interface SetupResetInput {
  campaign: string;
  token: string;
}

export interface SetupSampleInput {
  key: string;
}

export interface SharedLanguageVerdict {
  works: boolean;
  /**
   * Whether the target has advantage on its saving throw.
   */
  advantage: boolean;
  /**
   * The best that they share, if it works.
   */
  language: string | null;
  text: Text;
}

export interface Sheet {
  name: string;
  /**
   * Scores by `str`, `dex`, `con`, `int`, `wis`, `cha` and, if the sheet has it, `hon`.
   */
  abilities: {
    [k: string]: number;
  };
  /**
   * The part of each score that comes from effects.
   */
  ability_bonuses: {
    [k: string]: number;
  };
  /**
   * The ids of users.
   */
  owners: string[];
  /**
   * Other users who may read the sheet. They are shown its hit points, if a player owns it.
   */
  observers: string[];
  /**
   * What players call a creature that none of them owns. Left out, its name is no secret.
   */
  token_name: string | null;
  /**
   * Whether players may not know that it is there. It counts only if none of them owns it.
   */
  hidden: boolean;
  /**
   * An NPC speaks and rides, but does not rest, train or earn Honor with the party.
   */
  npc: boolean;
  proficiency_bonus: number;
  /**
   * The whole purse, with fractions.
   */
  gold: number;
  hp: HitPoints;
  /**
   * @maxItems 50
   */
  hit_dice: HitDice[];
  /**
   * @maxItems 1000
   */
  pools: Pool[];
  hit_die_heals_at_least: number;
  /**
   * How many more dawns and dusks can matter to uses whose formula only Foundry can roll.
   */
  system_rolls: {
    [k: string]: number;
  };
  dead: boolean;
  inspiration: boolean;
  /**
   * The level in each. Left out, each key of `hit_dice` is a class, and its `max` the level.
   */
  classes: {
    [k: string]: number;
  };
  /**
   * Left out with `classes`, they are those that pools are named for and that classes give.
   *
   * @maxItems 1000
   */
  features: Listed[];
  prepares_spells: boolean;
  /**
   * Whether they hold an item that waits to be attuned.
   */
  can_attune: boolean;
  /**
   * The level of each thing that a long rest eases: `exhaustion`, or `fatigue`, `strife` and
   * `inebriated`.
   */
  tracks: {
    [k: string]: number;
  };
  /**
   * Each store of Supply or rations. Only Level Up has `loose`, which is eaten first.
   */
  supply: {
    [k: string]: number;
  };
  /**
   * How many times the usual Supply they eat: 2 for a Large creature.
   */
  appetite: number;
  /**
   * The multiplier of the proficiency bonus in each: 0.5, 1 or 2.
   */
  skills: {
    [k: string]: number;
  };
  /**
   * Skills that the game system knows less of than `skills` says, with what it does know.
   */
  unlisted_skills: {
    [k: string]: number;
  };
  /**
   * Skills that an effect or a feature alters, with the multiplier that the sheet stores.
   */
  stored_skills: {
    [k: string]: number;
  };
  /**
   * Multipliers, as for `skills`.
   */
  tools: {
    [k: string]: number;
  };
  /**
   * The tools whose keys cannot spell their names.
   */
  tool_names: {
    [k: string]: string;
  };
  /**
   * The tools that the character carries.
   *
   * @maxItems 500
   */
  kits: string[];
  /**
   * Half proficiency in every skill, or in every ability check.
   */
  jack_of_all_trades: ("skills" | "checks") | null;
  /**
   * At least half proficiency, rounded up, in checks of Strength, Dexterity and Constitution.
   */
  remarkable_athlete: boolean;
  /**
   * @maxItems 500
   */
  bonuses: Bonus[];
  languages: string[];
  /**
   * The names of features with a recovery that the module does not understand.
   */
  unhandled: string[];
  /**
   * Bonuses that the system's own rolls have, and that `bonuses` cannot express.
   */
  uncounted: string[];
  /**
   * The `seq` of the latest outcome whose waiting effects these figures already count, or 0.
   * Foundry sends none.
   */
  effects_through: number;
}

/**
 * Amounts to add. Hold each figure between 0 and its maximum, and change `hp_raised` first.
 */
export interface SheetChange {
  kind: "sheet";
  character: string;
  hp: number;
  temp_hp: number;
  hp_raised: number;
  /**
   * 1 gives it, and −1 takes it away.
   */
  inspiration: number;
  hit_dice: {
    [k: string]: number;
  };
  pools: {
    [k: string]: number;
  };
  tracks: {
    [k: string]: number;
  };
  supply: {
    [k: string]: number;
  };
  abilities: {
    [k: string]: number;
  };
  skills: {
    [k: string]: number;
  };
  /**
   * Money, in whatever coins make it up.
   */
  copper: number;
  /**
   * The coins that did make it up. Only Foundry reports any, and an undo hands them back.
   */
  coins: {
    [k: string]: number;
  };
  /**
   * For one who was in another shape: how much more than that shape their own changed by.
   *
   * Only Foundry reports any, and an undo hands them back.
   */
  own_shape: {
    [k: string]: number;
  };
  /**
   * 1 lists a language, and −1 takes it off.
   */
  languages: {
    [k: string]: number;
  };
  /**
   * What to write for each of those, if the game system has no key for it.
   */
  language_names: {
    [k: string]: string;
  };
  /**
   * The rests, dawns and dusks that bring it. The game system has its own part in each.
   */
  periods: {
    [k: string]: number;
  };
  /**
   * Whether the rest among those was in a ruined camp, where no item recharges.
   */
  ruined: boolean;
  /**
   * The effects and items that those ended, as Foundry stored them. Only Foundry reports any.
   */
  removed: {
    [k: string]: string;
  };
  /**
   * What was `removed`, to be put back.
   */
  restored: {
    [k: string]: string;
  };
  /**
   * Each score or proficiency that was chosen, as it stood before. Foundry has no use for it.
   */
  was: {
    [k: string]: number;
  };
  /**
   * Whether the hit points are lost to harm, which can break concentration.
   */
  damage: boolean;
}

/**
 * Amounts to add. Hold each figure between 0 and its maximum, and change `hp_raised` first.
 */
export interface SheetChangeInput {
  kind?: "sheet";
  character: string;
  hp?: number;
  temp_hp?: number;
  hp_raised?: number;
  /**
   * 1 gives it, and −1 takes it away.
   */
  inspiration?: number;
  hit_dice?: {
    [k: string]: number;
  };
  pools?: {
    [k: string]: number;
  };
  tracks?: {
    [k: string]: number;
  };
  supply?: {
    [k: string]: number;
  };
  abilities?: {
    [k: string]: number;
  };
  skills?: {
    [k: string]: number;
  };
  /**
   * Money, in whatever coins make it up.
   */
  copper?: number;
  /**
   * The coins that did make it up. Only Foundry reports any, and an undo hands them back.
   */
  coins?: {
    [k: string]: number;
  };
  /**
   * For one who was in another shape: how much more than that shape their own changed by.
   *
   * Only Foundry reports any, and an undo hands them back.
   */
  own_shape?: {
    [k: string]: number;
  };
  /**
   * 1 lists a language, and −1 takes it off.
   */
  languages?: {
    [k: string]: number;
  };
  /**
   * What to write for each of those, if the game system has no key for it.
   */
  language_names?: {
    [k: string]: string;
  };
  /**
   * The rests, dawns and dusks that bring it. The game system has its own part in each.
   */
  periods?: {
    [k: string]: number;
  };
  /**
   * Whether the rest among those was in a ruined camp, where no item recharges.
   */
  ruined?: boolean;
  /**
   * The effects and items that those ended, as Foundry stored them. Only Foundry reports any.
   */
  removed?: {
    [k: string]: string;
  };
  /**
   * What was `removed`, to be put back.
   */
  restored?: {
    [k: string]: string;
  };
  /**
   * Each score or proficiency that was chosen, as it stood before. Foundry has no use for it.
   */
  was?: {
    [k: string]: number;
  };
  /**
   * Whether the hit points are lost to harm, which can break concentration.
   */
  damage?: boolean;
}

export interface SheetInput {
  name: string;
  /**
   * Scores by `str`, `dex`, `con`, `int`, `wis`, `cha` and, if the sheet has it, `hon`.
   */
  abilities: {
    [k: string]: number;
  };
  /**
   * The part of each score that comes from effects.
   */
  ability_bonuses?: {
    [k: string]: number;
  };
  /**
   * The ids of users.
   */
  owners?: string[];
  /**
   * Other users who may read the sheet. They are shown its hit points, if a player owns it.
   */
  observers?: string[];
  /**
   * What players call a creature that none of them owns. Left out, its name is no secret.
   */
  token_name?: string | null;
  /**
   * Whether players may not know that it is there. It counts only if none of them owns it.
   */
  hidden?: boolean;
  /**
   * An NPC speaks and rides, but does not rest, train or earn Honor with the party.
   */
  npc?: boolean;
  proficiency_bonus?: number;
  /**
   * The whole purse, with fractions.
   */
  gold?: number;
  hp?: HitPointsInput;
  /**
   * @maxItems 50
   */
  hit_dice?: HitDiceInput[];
  /**
   * @maxItems 1000
   */
  pools?: PoolInput[];
  hit_die_heals_at_least?: number;
  /**
   * How many more dawns and dusks can matter to uses whose formula only Foundry can roll.
   */
  system_rolls?: {
    [k: string]: number;
  };
  dead?: boolean;
  inspiration?: boolean;
  /**
   * The level in each. Left out, each key of `hit_dice` is a class, and its `max` the level.
   */
  classes?: {
    [k: string]: number;
  };
  /**
   * Left out with `classes`, they are those that pools are named for and that classes give.
   *
   * @maxItems 1000
   */
  features?: ListedInput[];
  prepares_spells?: boolean;
  /**
   * Whether they hold an item that waits to be attuned.
   */
  can_attune?: boolean;
  /**
   * The level of each thing that a long rest eases: `exhaustion`, or `fatigue`, `strife` and
   * `inebriated`.
   */
  tracks?: {
    [k: string]: number;
  };
  /**
   * Each store of Supply or rations. Only Level Up has `loose`, which is eaten first.
   */
  supply?: {
    [k: string]: number;
  };
  /**
   * How many times the usual Supply they eat: 2 for a Large creature.
   */
  appetite?: number;
  /**
   * The multiplier of the proficiency bonus in each: 0.5, 1 or 2.
   */
  skills?: {
    [k: string]: number;
  };
  /**
   * Skills that the game system knows less of than `skills` says, with what it does know.
   */
  unlisted_skills?: {
    [k: string]: number;
  };
  /**
   * Skills that an effect or a feature alters, with the multiplier that the sheet stores.
   */
  stored_skills?: {
    [k: string]: number;
  };
  /**
   * Multipliers, as for `skills`.
   */
  tools?: {
    [k: string]: number;
  };
  /**
   * The tools whose keys cannot spell their names.
   */
  tool_names?: {
    [k: string]: string;
  };
  /**
   * The tools that the character carries.
   *
   * @maxItems 500
   */
  kits?: string[];
  /**
   * Half proficiency in every skill, or in every ability check.
   */
  jack_of_all_trades?: ("skills" | "checks") | null;
  /**
   * At least half proficiency, rounded up, in checks of Strength, Dexterity and Constitution.
   */
  remarkable_athlete?: boolean;
  /**
   * @maxItems 500
   */
  bonuses?: BonusInput[];
  languages?: string[];
  /**
   * The names of features with a recovery that the module does not understand.
   */
  unhandled?: string[];
  /**
   * Bonuses that the system's own rolls have, and that `bonuses` cannot express.
   */
  uncounted?: string[];
  /**
   * The `seq` of the latest outcome whose waiting effects these figures already count, or 0.
   * Foundry sends none.
   */
  effects_through?: number;
}

export interface ShipLog {
  /**
   * Newest first.
   */
  lines: LogLine[];
  /**
   * The `before` of the following part, if there is one.
   */
  older: number | null;
}

export interface ShortRestRules {
  half_recovery_share: number;
  least_picks: number;
  slots_cost_their_level: boolean;
  short_pools_follow_half_recovery: boolean;
}

export interface SignedInUser {
  id: string;
  role: "gm" | "player";
}

/**
 * A kind of place to rest. It states only how it differs from plain dry land.
 */
export interface Site {
  name: string;
  short_hours: number;
  long_hours: number;
  shortened_by_hours: number;
  /**
   * Whether a short rest also returns part of what usually needs a long one.
   */
  half_recovery: boolean;
  has_weather: boolean;
  has_benefit: boolean;
  on_land: boolean;
  /**
   * Whether it is a haven in Level Up, unless the GM says otherwise.
   */
  haven: boolean;
}

export interface SiteChoices {
  sites: {
    [k: string]: SiteListing;
  };
  weather: {
    [k: string]: Weather;
  };
}

export interface SiteListing {
  name: string;
  /**
   * The length of a short rest there.
   */
  short: number;
  /**
   * The length of a long rest there.
   */
  long: number;
  has_weather: boolean;
  has_benefit: boolean;
  /**
   * Whether it is a haven in Level Up, unless the GM says otherwise.
   */
  haven: boolean;
}

export interface SizeRules {
  /**
   * Both Strength and Constitution.
   */
  score: number;
  passengers: number;
  passengers_per_crew: number;
  holds: {
    [k: string]: number;
  };
  maneuver_dc: number;
  collision: string;
  heavy_equipment: string | null;
}

export interface Skill {
  name: string;
  ability: "str" | "dex" | "con" | "int" | "wis" | "cha" | "hon";
}

export interface SkillAwardInput {
  character: string;
  skill: string;
  /**
   * A negative amount takes XP away.
   */
  xp: number;
}

export interface SkillAwarded {
  level: number;
}

export interface SkillChoices {
  swappable: string[];
  /**
   * How many more proficiencies there are to choose.
   */
  extra: number;
  /**
   * Whether the sheet has yet to get a class, and the proficiencies that come with it.
   */
  classless: boolean;
}

export interface SkillGrantInput {
  character: string;
  skill: string;
  multiplier: number;
}

export interface SkillOutlookInput {
  character: string;
  /**
   * Without them, `skills` is empty.
   */
  forecasts?: boolean;
}

export interface SkillPreviewInput {
  character: string;
  skill: string;
  /**
   * A character's id. A player may name only one that some player owns.
   */
  helper?: string | null;
  /**
   * Advantage, unless said otherwise.
   */
  help?: ("advantage" | "two_checks") | null;
  /**
   * A character's id, as for `helper`.
   */
  trainer?: string | null;
  /**
   * The most in a day. Left out, it is as many as today allows.
   */
  periods?: number | null;
}

export interface SkillProgress {
  /**
   * What has been earned, without the head start that the sheet grants.
   */
  xp: number;
  level: number;
}

export interface SkillRules {
  levels: MasteryLevel[];
  honor_uses: {
    [k: string]: HonorUse;
  };
  /**
   * In one adventure.
   */
  most_honor_change: number;
  /**
   * Of training, in one day.
   */
  most_periods: number;
}

export interface SkillStanding {
  /**
   * What a check adds just now, leaving out bonus dice.
   */
  bonus: number;
  level: number;
  /**
   * The sheet's multiplier.
   */
  granted: number;
  /**
   * The XP that the sheet's multiplier counts as.
   */
  head_start: number;
  earned: number;
  /**
   * The XP that the next level still needs, if there is one.
   */
  to_next: number | null;
}

export interface SkillTrainInput {
  character: string;
  skill: string;
  /**
   * A character's id. A player may name only one that some player owns.
   */
  helper?: string | null;
  /**
   * Advantage, unless said otherwise.
   */
  help?: ("advantage" | "two_checks") | null;
  /**
   * A character's id, as for `helper`.
   */
  trainer?: string | null;
  /**
   * Only a GM may say so.
   */
  materials?: boolean;
}

/**
 * Spell slots of the player's choice, once between long rests.
 */
export interface SlotRecovery {
  /**
   * What the slots' levels may add up to, for each level of the class. It rounds up.
   */
  per_level: number;
  highest_slot: number;
}

export interface SongDie {
  level: number;
  faces: number;
}

export interface SpeechRules {
  common_difficulty: number;
  common_letters: number;
  difficulty: Difficulty[];
  common_words: string;
}

export interface SpentDie {
  faces: number;
  natural: number;
  healed: number;
}

export interface StaleFrame {
  type: "stale";
  /**
   * The watched queries whose answers may have changed.
   */
  ids: string[];
}

export interface StandingName {
  value: number;
  name: string;
}

/**
 * Amounts to add, so that one applied late loses nothing.
 */
export interface StoresChange {
  kind: "stores";
  vehicle: string;
  /**
   * By item.
   */
  rations: {
    [k: string]: number;
  };
  /**
   * Money, in whatever coins make it up.
   */
  copper: number;
  /**
   * The coins that did make it up. Only Foundry reports any, and an undo hands them back.
   */
  coins: {
    [k: string]: number;
  };
}

/**
 * Amounts to add, so that one applied late loses nothing.
 */
export interface StoresChangeInput {
  kind?: "stores";
  vehicle: string;
  /**
   * By item.
   */
  rations?: {
    [k: string]: number;
  };
  /**
   * Money, in whatever coins make it up.
   */
  copper?: number;
  /**
   * The coins that did make it up. Only Foundry reports any, and an undo hands them back.
   */
  coins?: {
    [k: string]: number;
  };
}

export interface StoresInput {
  /**
   * @maxItems 2000
   */
  items?: CargoItemInput[];
  /**
   * Its purse.
   */
  gold?: number;
}

export interface StudyBegun {
  /**
   * The days that each point takes.
   */
  days: number;
  /**
   * Copper pieces a day.
   */
  fee: number;
}

export interface StudyProgress {
  /**
   * How many are still wanted.
   */
  points: number;
  /**
   * Days finished toward the next point.
   */
  days: number;
  /**
   * The day at whose end that point is earned.
   */
  days_needed: number;
  stopped: ("paused" | "no_money") | null;
  /**
   * When the last point will be earned, unless it has stopped.
   */
  ends_at: number | null;
  /**
   * A fluent ally's name.
   */
  tutor: string | null;
  ally: Ally | null;
}

export interface StudyRules {
  days: number;
  days_per_modifier: number;
  fewest_days: number;
  fee: number;
}

export interface StudyTerms {
  /**
   * The days that each point takes.
   */
  days: number;
  /**
   * For a day.
   */
  fee: Text;
  /**
   * For a day with a hired tutor, whoever teaches now.
   */
  hired_fee: Text;
  /**
   * For a point.
   */
  cost: Text;
  purse: Text;
  blocked: Text | null;
  begun: StudyProgress | null;
}

export interface StuntTried {
  success: boolean;
}

export interface Subjects {
  rests: boolean;
  skills: boolean;
  honor: boolean;
  languages: boolean;
  vehicles: boolean;
  voyages: boolean;
  organizations: boolean;
}

/**
 * A die that shows `up_to` or lower counts as `counts_as`. It is not a minimum.
 */
export interface Substitution {
  up_to: number;
  counts_as: number;
}

export interface TableExported {
  csv: string;
}

export interface TableImported {
  /**
   * How many vehicles or weapons the table held.
   */
  imported: number;
}

export interface TablePreview {
  vehicles: CatalogueVehicle[];
  weapons: Weapon[];
  /**
   * While there are any, the table cannot be imported.
   */
  mistakes: Text[];
  remarks: Text[];
  /**
   * The names that the catalogue already has.
   */
  replaces: string[];
}

/**
 * What a task can be attempted with, as any check can.
 */
export interface TaskAids {
  tool: string | null;
  helper: string | null;
  bonus_die: string | null;
}

export interface TaskRules {
  skill: string;
  dc: number;
  after_days: number;
}

/**
 * The string `COMPANION.<key>`, with the values of its placeholders.
 *
 * Strings among the values are users' text, so never treat them as HTML.
 */
export interface Text {
  key: string;
  values?: {
    [k: string]: Value;
  };
}

/**
 * Sets the world's time to an absolute value, so that doing it twice is harmless.
 */
export interface TimeChange {
  kind: "time";
  previous: number;
  /**
   * Set the world's time to this, unless it is already there or further in that direction.
   */
  to: number;
}

/**
 * Sets the world's time to an absolute value, so that doing it twice is harmless.
 */
export interface TimeChangeInput {
  kind?: "time";
  previous: number;
  /**
   * Set the world's time to this, unless it is already there or further in that direction.
   */
  to: number;
}

export interface TimeJump {
  to: number;
  seconds: number;
}

export interface TimeNow {
  now: number;
}

/**
 * Its own defenses are those against bludgeoning damage.
 */
export interface TokenInput {
  /**
   * @maxItems 3
   */
  defenses?: ("immune" | "resistant" | "vulnerable")[];
  damage_modifier?: number;
  damage_threshold?: number;
  id: string;
  actor: string;
  name: string;
  x: number;
  y: number;
  size?: "tiny" | ("small" | "medium" | "large" | "huge" | "gargantuan" | "titanic");
  /**
   * In spaces.
   */
  width?: number;
  /**
   * In spaces, from nose to tail.
   */
  height?: number;
  /**
   * Degrees clockwise from south.
   */
  rotation?: number;
  elevation?: number;
  level?: string;
  hidden?: boolean;
  immovable?: boolean;
  /**
   * A creature that is dead or at 0 hit points, and so is no obstacle.
   */
  down?: boolean;
  /**
   * The token with which another module moves this one.
   */
  carried_by?: string | null;
  ac?: number;
  temp_hp?: number;
  /**
   * Against the other types that weapons in play deal.
   */
  other_defenses?: {
    [k: string]: DefensesInput;
  };
}

export interface TokenMove {
  kind: "token_move";
  scene: string;
  token: string;
  /**
   * Where its center goes, beginning with where it was.
   *
   * @minItems 0
   */
  path: [number, number][];
  /**
   * Before and after, if it turns.
   */
  rotation: [number, number] | null;
  /**
   * If the token is gone, one that this vehicle has on the scene moves in its place.
   */
  vehicle: string | null;
  /**
   * Whether it takes back an earlier move, since which the token may have been moved by hand.
   */
  back: boolean;
}

export interface TokenMoveInput {
  kind?: "token_move";
  scene: string;
  token: string;
  /**
   * Where its center goes, beginning with where it was.
   *
   * @minItems 0
   */
  path: [number, number][];
  /**
   * Before and after, if it turns.
   */
  rotation?: [number, number] | null;
  /**
   * If the token is gone, one that this vehicle has on the scene moves in its place.
   */
  vehicle?: string | null;
  /**
   * Whether it takes back an earlier move, since which the token may have been moved by hand.
   */
  back?: boolean;
}

export interface Trained {
  xp_gained: number;
}

export interface TrainingArrangements {
  materials: boolean;
  downtime: boolean;
  /**
   * Whether downtime has been granted, but does not count just now.
   */
  away_from_land: boolean;
  tutor: Tutor | null;
  /**
   * Whether the tutor has nothing left to teach them.
   */
  tutor_outgrown: boolean;
  /**
   * Whether the house rules now ask more of a tutor than their level.
   */
  tutor_unqualified: boolean;
  plan: TrainingPlan | null;
  /**
   * Sooner than its own end, if it is tied to a rest.
   */
  plan_ends_at: number | null;
  /**
   * The names of the plan's helper and trainer, by id.
   */
  allies: {
    [k: string]: string;
  };
}

export interface TrainingDropPlanInput {
  character: string;
}

export interface TrainingOutlook {
  blocked: Text | null;
  periods_used: number;
  periods: number;
  long_rest: boolean;
  skills: {
    [k: string]: Prospect;
  };
}

export interface TrainingPlan {
  id: string;
  course: Course;
  /**
   * The most in a day. Fewer are rolled on a day that allows fewer.
   */
  periods: number;
  /**
   * The long rest that it ends with, if any.
   */
  rest: string | null;
  ends_at: number;
}

export interface TrainingPlanInput {
  character: string;
  skill: string;
  /**
   * A character's id. A player may name only one that some player owns.
   */
  helper?: string | null;
  /**
   * Advantage, unless said otherwise.
   */
  help?: ("advantage" | "two_checks") | null;
  /**
   * A character's id, as for `helper`.
   */
  trainer?: string | null;
  /**
   * The most in a day. Left out, it is as many as each day allows.
   */
  periods?: number | null;
  /**
   * Whether it goes on after the long rest that it is made in.
   */
  keep_on?: boolean;
}

export interface TrainingPreview {
  dc: number | null;
  /**
   * Of succeeding in one check.
   */
  chance: number;
  /**
   * For a success.
   */
  xp: number;
  why: Text;
  /**
   * The mean time to the next level. It is null if there is none, or it cannot be reached.
   */
  days: number | null;
  /**
   * The characters who qualify to help.
   */
  helpers: string[];
  /**
   * The characters who qualify to teach.
   */
  trainers: string[];
}

export interface TrainingProvideInput {
  /**
   * @minItems 0
   */
  characters: string[];
  materials?: boolean;
  downtime?: boolean;
  tutor?: TutorInput | null;
}

export interface TrainingRules {
  dc: number;
  must_beat_dc: boolean;
  periods: number;
  periods_in_long_rest: number;
  hours_of_rest_first: number;
  xp: number;
  xp_in_downtime: number;
  xp_with_trainer: number;
  lowest_helper_level: number;
  lowest_trainer_level: number;
  longest_plan_days: number;
}

export interface TravelHours {
  land: number;
  water: number;
  air: number;
}

/**
 * A trainer who needs no sheet.
 */
export interface Tutor {
  name: string;
  level: number;
  skill: string;
}

/**
 * A trainer who needs no sheet.
 */
export interface TutorInput {
  name: string;
  level: number;
  skill: string;
}

export interface Understanding {
  listeners: ListenerRank[];
}

export interface Undone {
  /**
   * The `seq` of each outcome.
   */
  undone: number[];
}

/**
 * A change of the view, with nothing to tell.
 */
export interface UpdateFrame {
  type: "update";
  seq: number;
  /**
   * Each entry replaces the one held, and null removes it.
   */
  changes: {
    [k: string]: {
      [k: string]: {
        [k: string]: unknown;
      } | null;
    };
  };
}

export interface UserInviteInput {
  user: string;
  /**
   * Where the player reaches the service. With it, `link` and its `qr` code come back too.
   */
  address?: string | null;
}

export type Value = string | number | Text | GameLength | GameMoment | Value[];

export interface VehicleAimInput {
  vehicle: string;
  /**
   * It gives the range and the turn. A player must name it for a vehicle with an actor.
   */
  scene?: string | null;
  /**
   * For a GM: this once, set aside turns, hit points, range and the need for a target.
   */
  waive?: boolean;
  /**
   * The token that is targeted on that scene, a creature's or a vehicle's.
   */
  token?: string | null;
  /**
   * Without a token: another vehicle.
   */
  target?: string | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * Without one, the unnamed hands do it.
   */
  character?: string | null;
}

export interface VehicleArrangeInput {
  hands?: number | null;
  crew_bonus?: number | null;
  hidden?: boolean | null;
  toolkit_aboard?: boolean | null;
  materials?: boolean | null;
  vehicle: string;
}

export interface VehicleAttack {
  total: number;
  /**
   * Null if it is undecided, because the GM waived the need for a target.
   */
  hit: boolean | null;
  /**
   * As rolled, before the target's defenses.
   */
  damage: number;
}

export interface VehicleBoardInput {
  vehicle: string;
  character: string;
  /**
   * Away from the active scene, only a change to the token's name or its hiding counts.
   */
  token_source?: "prototype" | "other_scene" | "active_scene";
  /**
   * It tells a token that was renamed from another that is read in its place.
   */
  token_id?: string | null;
  /**
   * The one that the players last knew, which the service may never have been told of.
   */
  last_seen?: LastSeenInput | null;
  /**
   * For someone who has no sheet here, such as a monster: the name on their token.
   */
  name?: string | null;
  /**
   * Whether such a one's token is hidden, so that players are not told of them.
   */
  hidden?: boolean | null;
  station: "driver" | "crew" | "passenger";
}

export interface VehicleBroadsideInput {
  vehicle: string;
  /**
   * It gives the range and the turn. A player must name it for a vehicle with an actor.
   */
  scene?: string | null;
  /**
   * For a GM: this once, set aside turns, hit points, range and the need for a target.
   */
  waive?: boolean;
  /**
   * The token that is targeted on that scene, a creature's or a vehicle's.
   */
  token?: string | null;
  /**
   * Without a token: another vehicle.
   */
  target?: string | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * Their places in the vehicle's list, from 0.
   *
   * @minItems 0
   * @maxItems 50
   */
  weapons: number[];
}

/**
 * The catalogue, and the choices for a design. Only the GM sees it.
 */
export interface VehicleCatalogue {
  vehicles: CatalogueVehicle[];
  weapons: Weapon[];
  /**
   * How many of those were imported.
   */
  imported: number;
  /**
   * The name of each kind.
   */
  armor: {
    [k: string]: string;
  };
  sizes: ("small" | "medium" | "large" | "huge" | "gargantuan" | "titanic")[];
  terrains: ("land" | "water" | "air")[];
  properties: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  damage_types: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
}

export interface VehicleChangePurseInput {
  vehicle: string;
  gold: number;
}

export interface VehicleCheckCargoInput {
  vehicle: string;
  stores: StoresInput;
}

export interface VehicleClearMalfunctionsInput {
  vehicle: string;
}

export interface VehicleCollideInput {
  vehicle: string;
  other_size: "tiny" | ("small" | "medium" | "large" | "huge" | "gargantuan" | "titanic") | "wall";
}

export interface VehicleCollided {
  damage_taken: number;
  damage_dealt: number;
  stopped: boolean;
}

export interface VehicleCreateInput {
  name: string;
  size: "small" | "medium" | "large" | "huge" | "gargantuan" | "titanic";
  terrain: "land" | "water" | "air";
  ac: number;
  hp: number;
  /**
   * Feet a round.
   */
  speed: number;
  /**
   * The fewest who can work it, the driver among them.
   */
  crew: number;
  /**
   * Miles an hour. Without it, a tenth of `speed` is used.
   */
  journey_speed?: number | null;
  /**
   * An attack or effect that deals less does nothing.
   */
  damage_threshold?: number;
  /**
   * Whether it needs the wind, and so makes no way in a calm.
   */
  sail?: boolean;
  military?: boolean;
  technological?: boolean;
  armor?: string | null;
  /**
   * @maxItems 20
   */
  properties?: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  /**
   * Gold pieces.
   */
  cost?: number | null;
  /**
   * Where the GM has overridden what its size allows.
   */
  capacity?: {
    [k: string]: number;
  };
  notes?: string;
  /**
   * @maxItems 50
   */
  weapons?: WeaponInput[];
  /**
   * Beside what every vehicle is immune to.
   *
   * @maxItems 20
   */
  immune_to?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  vehicle: string;
  /**
   * For one that is already damaged.
   */
  hp_now?: number | null;
  hidden?: boolean;
  /**
   * Whether its token is hidden, if it has one. `vehicle.sync` then follows any change.
   */
  token_hidden?: boolean | null;
  /**
   * What players call it. Left out, its name is no secret.
   */
  token_name?: string | null;
  /**
   * The unnamed hands that it starts with.
   */
  hands?: number;
  supply_aboard?: number;
  /**
   * Whether `vehicle` is the UUID of an actor, whose hit points are to follow its own.
   */
  has_actor?: boolean;
  /**
   * Whatever the sender needs to put that actor back as it was. An undo hands it back.
   */
  actor_was?: string | null;
}

export interface VehicleDamageInput {
  vehicle: string;
  amount: number;
  /**
   * Null for damage that the game system has already put through its immunities.
   */
  damage_type:
    | (
        | "acid"
        | "bludgeoning"
        | "cold"
        | "fire"
        | "force"
        | "lightning"
        | "necrotic"
        | "piercing"
        | "poison"
        | "psychic"
        | "radiant"
        | "slashing"
        | "thunder"
      )
    | null;
  attack?: boolean;
  breaker?: boolean;
  armor_piercing?: boolean;
  /**
   * The types that immunity has already taken out of `amount`. The report names them.
   *
   * @maxItems 20
   */
  left_out?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
}

export interface VehicleDamaged {
  /**
   * After armor and immunities.
   */
  damage_taken: number;
}

export interface VehicleEndHackerTurnInput {
  character: string;
}

export interface VehicleFault {
  name: string;
  /**
   * What it does until it is repaired.
   */
  effects: Text[];
}

export interface VehicleFireInput {
  vehicle: string;
  /**
   * It gives the range and the turn. A player must name it for a vehicle with an actor.
   */
  scene?: string | null;
  /**
   * For a GM: this once, set aside turns, hit points, range and the need for a target.
   */
  waive?: boolean;
  /**
   * The token that is targeted on that scene, a creature's or a vehicle's.
   */
  token?: string | null;
  /**
   * Without a token: another vehicle.
   */
  target?: string | null;
  mode?: ("advantage" | "disadvantage") | null;
  /**
   * Without one, the unnamed hands do it.
   */
  character?: string | null;
  /**
   * Its place in the vehicle's list, from 0.
   */
  weapon: number;
}

export interface VehicleGetInput {
  vehicle: string;
}

export interface VehicleHacker {
  id: string;
  name: string;
  /**
   * Whether the user acts for them.
   */
  mine: boolean;
  /**
   * Whether only a GM is told of them.
   */
  hidden: boolean;
  /**
   * The size of their pool. With none they are locked out.
   */
  dice: number;
  next_roll_at: number;
}

export interface VehicleHitPoints {
  value: number;
  max: number;
}

export interface VehicleHotwireInput {
  vehicle: string;
  character: string;
}

export interface VehicleLeaveInput {
  vehicle: string;
  character: string;
  /**
   * Whether someone with no sheet here has been deleted, so that no undo may seat them again.
   */
  deleted?: boolean;
}

export interface VehicleLiftLockoutInput {
  vehicle: string;
  character: string;
}

export interface VehicleLoadInput {
  vehicle: string;
  supply?: number;
  bulky?: number;
  pounds?: number;
}

export interface VehicleLock {
  /**
   * Of hotwiring it.
   */
  dc: number;
  /**
   * Of the dice in a hacker's pool.
   */
  faces: number;
  blocked: Text | null;
  /**
   * Those whom it is locked to. A player is told only of their own.
   */
  drivers: string[];
  hacks: VehicleHacker[];
}

export interface VehicleLockInput {
  vehicle: string;
  drivers?: string[];
}

export interface VehicleMarkDownInput {
  character: string;
  down: boolean;
}

export interface VehicleMendInput {
  vehicle: string;
  amount: number;
}

export interface VehiclePatchInput {
  vehicle: string;
  character: string;
}

export interface VehiclePatched {
  success: boolean;
  /**
   * Hit points.
   */
  restored: number;
}

export interface VehiclePerson {
  id: string;
  name: string;
  /**
   * Whether the user acts for them.
   */
  mine: boolean;
  /**
   * Whether only a GM is told of them.
   */
  hidden: boolean;
}

export interface VehiclePreviewDamageInput {
  vehicle: string;
  amount: number;
  /**
   * Null for damage that the game system has already put through its immunities.
   */
  damage_type:
    | (
        | "acid"
        | "bludgeoning"
        | "cold"
        | "fire"
        | "force"
        | "lightning"
        | "necrotic"
        | "piercing"
        | "poison"
        | "psychic"
        | "radiant"
        | "slashing"
        | "thunder"
      )
    | null;
  attack?: boolean;
  breaker?: boolean;
  armor_piercing?: boolean;
  /**
   * The types that immunity has already taken out of `amount`. The report names them.
   *
   * @maxItems 20
   */
  left_out?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
}

export interface VehiclePreviewInput {
  name: string;
  size: "small" | "medium" | "large" | "huge" | "gargantuan" | "titanic";
  terrain: "land" | "water" | "air";
  ac: number;
  hp: number;
  /**
   * Feet a round.
   */
  speed: number;
  /**
   * The fewest who can work it, the driver among them.
   */
  crew: number;
  /**
   * Miles an hour. Without it, a tenth of `speed` is used.
   */
  journey_speed?: number | null;
  /**
   * An attack or effect that deals less does nothing.
   */
  damage_threshold?: number;
  /**
   * Whether it needs the wind, and so makes no way in a calm.
   */
  sail?: boolean;
  military?: boolean;
  technological?: boolean;
  armor?: string | null;
  /**
   * @maxItems 20
   */
  properties?: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  /**
   * Gold pieces.
   */
  cost?: number | null;
  /**
   * Where the GM has overridden what its size allows.
   */
  capacity?: {
    [k: string]: number;
  };
  notes?: string;
  /**
   * @maxItems 50
   */
  weapons?: WeaponInput[];
  /**
   * Beside what every vehicle is immune to.
   *
   * @maxItems 20
   */
  immune_to?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  /**
   * The id that a new one is to have. It is refused if that is taken.
   */
  vehicle?: string | null;
  /**
   * What a new one is to start with. It is refused if that would not fit.
   */
  supply_aboard?: number;
  /**
   * The vehicle in play that these figures are for.
   */
  refit_of?: string | null;
}

export interface VehicleRefitInput {
  name?: string;
  size?: "small" | "medium" | "large" | "huge" | "gargantuan" | "titanic";
  terrain?: "land" | "water" | "air";
  ac?: number;
  hp?: number;
  /**
   * Feet a round.
   */
  speed?: number;
  /**
   * The fewest who can work it, the driver among them.
   */
  crew?: number;
  /**
   * Miles an hour. Without it, a tenth of `speed` is used.
   */
  journey_speed?: number | null;
  /**
   * An attack or effect that deals less does nothing.
   */
  damage_threshold?: number;
  /**
   * Whether it needs the wind, and so makes no way in a calm.
   */
  sail?: boolean;
  military?: boolean;
  technological?: boolean;
  armor?: string | null;
  /**
   * @maxItems 20
   */
  properties?: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  /**
   * Gold pieces.
   */
  cost?: number | null;
  /**
   * Where the GM has overridden what its size allows.
   */
  capacity?: {
    [k: string]: number;
  };
  notes?: string;
  /**
   * @maxItems 50
   */
  weapons?: WeaponInput[];
  /**
   * Beside what every vehicle is immune to.
   *
   * @maxItems 20
   */
  immune_to?: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  vehicle: string;
  /**
   * The `serial` of each of `weapons`, or null for a new one, so that it keeps its ammunition.
   *
   * @maxItems 50
   */
  formerly?: (number | null)[];
}

export interface VehicleReloadInput {
  vehicle: string;
  /**
   * It gives the range and the turn. A player must name it for a vehicle with an actor.
   */
  scene?: string | null;
  /**
   * For a GM: this once, set aside turns, hit points, range and the need for a target.
   */
  waive?: boolean;
  /**
   * Without one, the unnamed hands do it.
   */
  character?: string | null;
  /**
   * Its place in the vehicle's list, from 0.
   */
  weapon: number;
}

export interface VehicleReloadSeveralInput {
  vehicle: string;
  /**
   * It gives the range and the turn. A player must name it for a vehicle with an actor.
   */
  scene?: string | null;
  /**
   * For a GM: this once, set aside turns, hit points, range and the need for a target.
   */
  waive?: boolean;
  /**
   * Their places in the vehicle's list, from 0.
   *
   * @minItems 0
   * @maxItems 50
   */
  weapons: number[];
}

export interface VehicleRemoveInput {
  vehicle: string;
  /**
   * With it, an undo brings the vehicle back without an actor.
   */
  actor_deleted?: boolean;
}

export interface VehicleRepairInput {
  vehicle: string;
  character: string;
  /**
   * False withdraws the plan.
   */
  planned?: boolean;
}

export interface VehicleRestockInput {
  vehicle: string;
  weapon: number;
  spare: number;
}

export interface VehicleRules {
  gunnery_skill: string;
  immune_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  malfunction_at_share: number;
  personal_cargo_share: number;
  breaker_multiplier: number;
  piercing_ignores: number;
  crew_bonus: number;
  speed_per_mph: number;
  rest_site_afloat: string;
  sizes: {
    [k: string]: SizeRules;
  };
  armor: {
    [k: string]: Armor;
  };
  malfunctions: {
    [k: string]: Malfunction;
  };
  repair: RepairRules;
  port_repair: PortRepairRules;
  hotwiring: HotwiringRules;
}

/**
 * A vehicle, for everyone who knows of it. A player knows of a hidden one only while aboard.
 */
export interface VehicleSheet {
  /**
   * Both Strength and Constitution.
   */
  score: number;
  modifier: number;
  maneuver_dc: number;
  /**
   * The dice of the damage that it deals in a collision.
   */
  collision: string;
  /**
   * Miles an hour in its present condition.
   */
  journey_speed: number | null;
  armor: Armor | null;
  immune_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  resistant_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  vulnerable_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  /**
   * What its actor has besides `immune_to`.
   */
  also_immune_to: (
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder"
  )[];
  properties: (
    | "all_terrain"
    | "amphibious"
    | "armed"
    | "drawn"
    | "drop"
    | "heavy_equipment"
    | "hover"
    | "personal"
  )[];
  /**
   * Their keys.
   */
  malfunctions: string[];
  /**
   * The same malfunctions, in words.
   */
  faults: VehicleFault[];
  /**
   * Why it cannot be boarded, be loaded or collide.
   */
  wreck_blocked: Text | null;
  repair_blocked: Text | null;
  patch_blocked: Text | null;
  /**
   * One for each of the design's weapons.
   */
  magazines: MagazineState[];
  equipment: HeavyEquipment | null;
  id: string;
  name: string;
  hp: VehicleHitPoints;
  /**
   * Dropping to these hit points, or fewer, causes a malfunction.
   */
  malfunction_line: number;
  destroyed: boolean;
  momentum: boolean;
  capacity: {
    [k: string]: number;
  };
  /**
   * With its actor's items counted in.
   */
  cargo: {
    [k: string]: number;
  };
  /**
   * Crew who have no name.
   */
  hands: number;
  crew_bonus: number;
  /**
   * Whether only the GM and those aboard know of it.
   */
  hidden: boolean;
  /**
   * Whether its id names an actor in Foundry, whose hit points follow its own.
   */
  has_actor: boolean;
  /**
   * Whether those aboard have what they need to train.
   */
  materials: boolean;
  toolkit_aboard: boolean;
  /**
   * The site of a rest aboard, if it is a water vehicle.
   */
  afloat_site: string | null;
  /**
   * Why nobody can take the driver's actions.
   */
  action_blocked: Text | null;
  design: Design;
  /**
   * What players call it, if that is not its name. It is always null for a player.
   */
  token_name: string | null;
  /**
   * Null unless it has an actor, and for a player who has nobody aboard.
   */
  stores: VehicleStores | null;
  /**
   * What the GM must decide for those aboard. It is always null for a player.
   */
  peril: Text | null;
  stations: {
    [k: string]: VehicleStation;
  };
  /**
   * Null while it is unlocked.
   */
  lock: VehicleLock | null;
  /**
   * Who will repair it in their rest.
   */
  mechanic: VehiclePerson | null;
}

export interface VehicleStation {
  places: number;
  /**
   * Hands make way, so their places count as free.
   */
  free: number;
  hands: number;
  occupants: VehiclePerson[];
}

/**
 * What its actor holds.
 */
export interface VehicleStores {
  items: CargoItem[];
  gold: number;
}

export interface VehicleStrikeInput {
  vehicle: string;
  /**
   * It gives the range and the turn. A player must name it for a vehicle with an actor.
   */
  scene?: string | null;
  /**
   * For a GM: this once, set aside turns, hit points, range and the need for a target.
   */
  waive?: boolean;
  /**
   * The token that is targeted on that scene, a creature's or a vehicle's.
   */
  token?: string | null;
  /**
   * Without a token: another vehicle.
   */
  target?: string | null;
  mode?: ("advantage" | "disadvantage") | null;
}

export interface VehicleSyncInput {
  /**
   * Away from the active scene, only a change to the token's name or its hiding counts.
   */
  token_source?: "prototype" | "other_scene" | "active_scene";
  /**
   * It tells a token that was renamed from another that is read in its place.
   */
  token_id?: string | null;
  /**
   * The one that the players last knew, which the service may never have been told of.
   */
  last_seen?: LastSeenInput | null;
  vehicle: string;
  hull: ReadingInput;
  /**
   * The last effect that the reading includes.
   */
  marker?: string | null;
  /**
   * For an unlinked token: the vehicle that it starts as a copy of.
   */
  copy_of?: string | null;
  /**
   * Whether its token is hidden, if it has one. The vehicle is hidden and revealed with it.
   */
  hidden?: boolean | null;
}

export interface VehicleSyncStoresInput {
  vehicle: string;
  stores: StoresInput;
  /**
   * The last effect that they include.
   */
  marker?: string | null;
}

export interface VehicleUnlockInput {
  vehicle: string;
}

export interface VoyageAssignInput {
  character: string;
  voyage: string;
  /**
   * Null stands them down.
   */
  duty: ("navigator" | "fisher" | "lookout") | null;
}

export interface VoyageChoices {
  /**
   * The name of each kind.
   */
  weather: {
    [k: string]: string;
  };
  penalty: number;
}

export interface VoyageEndInput {
  voyage: string;
}

export interface VoyageEntry {
  vehicle: string;
  name: string;
  destination: string;
  status: "under_way" | "arrived" | "ended";
  paused: boolean;
  departed_at: number;
  days: number;
  about_days: number | null;
  miles: number;
  made: number;
  supply: number;
  days_of_food: number | null;
  recent: DayAtSea[];
  watches: Watch[];
  sailors: Sailor[];
  gm: VoyageHelm | null;
}

export interface VoyageExportInput {
  voyage: string;
}

export interface VoyageForecast {
  miles_left: number;
  /**
   * The whole voyage's, at the average pace. Null if it would be given up first.
   */
  days: number | null;
  arrives_about: number | null;
  /**
   * With nothing caught. Null if nobody's food is counted.
   */
  days_of_food: number | null;
  /**
   * Of arriving before anybody goes a day without food.
   */
  chance: number;
  /**
   * False if there were too many cases to count, so that `chance` is the least it can be.
   */
  exact: boolean;
  /**
   * All of that in words.
   */
  lines: Text[];
}

export interface VoyageForecastInput {
  voyage: string;
}

export interface VoyageHelm {
  cannot_sail: Text | null;
  /**
   * How the day stands, once it is settled. The GM's choice then holds from the next day.
   */
  today: Text | null;
  /**
   * Damage and want of food that have stopped the sailing, or would have.
   */
  halts: Text[];
  events: SecretEvent[];
  event_table: string | null;
}

export interface VoyageLogInput {
  voyage: string;
  /**
   * Only the days before this one.
   */
  before?: number | null;
}

export interface VoyagePauseInput {
  voyage: string;
  /**
   * False gets under way again.
   */
  paused?: boolean;
}

export interface VoyagePreviewInput {
  vehicle: string;
  destination: string;
  /**
   * By default, the length of the route.
   */
  miles?: number | null;
  duties?: {
    [k: string]: string | null;
  };
  route?: MapRouteInput | null;
  /**
   * A roll table in Foundry, for the GM to draw events from.
   */
  event_table?: string | null;
}

export interface VoyageRemoveInput {
  voyage: string;
}

export interface VoyageRevealInput {
  voyage: string;
  day: number;
  /**
   * What it was, in the GM's words. Without it, any earlier note stays.
   */
  note?: string | null;
}

export interface VoyageRules {
  count_food: boolean;
  most_days: number;
  day_begins_after_minutes: number;
  hours: TravelHours;
  weather_dice: string;
  weather: {
    [k: string]: SeaWeather;
  };
  duties: Duties;
  lost_share: number;
  catch: string;
  catch_ability: "str" | "dex" | "con" | "int" | "wis" | "cha" | "hon";
  least_catch: number;
  event_from: number;
  sighting: string;
  sighting_feet: number;
  hands_starve_after_days: number;
}

export interface VoyageSailInput {
  voyage: string;
  /**
   * By default, until something stops it.
   */
  days?: number | null;
  /**
   * For all of those days, with no weather dice.
   */
  weather?: string | null;
}

export interface VoyageStartInput {
  vehicle: string;
  destination: string;
  /**
   * By default, the length of the route.
   */
  miles?: number | null;
  duties?: {
    [k: string]: string | null;
  };
  route?: MapRouteInput | null;
  /**
   * A roll table in Foundry, for the GM to draw events from.
   */
  event_table?: string | null;
}

export interface VoyageStarted {
  voyage: string;
}

export interface WallsInput {
  /**
   * x and y of one end and then of the other, wall after wall.
   */
  lines: number[];
  /**
   * The only side that they block from, as seen on the map from a wall's first end.
   */
  one_way?: ("left" | "right") | null;
  /**
   * Empty for all of them.
   */
  levels?: string[];
}

export interface Watch {
  duty: "navigator" | "fisher" | "lookout";
  name: string;
  chance: number;
}

export interface Weapon {
  name: string;
  damage: string;
  damage_type:
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder";
  range: number;
  long_range: number | null;
  /**
   * How often it fires before it must be reloaded.
   */
  shots: number;
  /**
   * The spare shots that it comes with.
   */
  ammunition: number;
  /**
   * How many unnamed hands it takes to serve it.
   */
  hands: number;
  breaker: boolean;
  armor_piercing: boolean;
}

export interface WeaponInput {
  name: string;
  damage: string;
  damage_type:
    | "acid"
    | "bludgeoning"
    | "cold"
    | "fire"
    | "force"
    | "lightning"
    | "necrotic"
    | "piercing"
    | "poison"
    | "psychic"
    | "radiant"
    | "slashing"
    | "thunder";
  range: number;
  long_range?: number | null;
  /**
   * How often it fires before it must be reloaded.
   */
  shots?: number;
  /**
   * The spare shots that it comes with.
   */
  ammunition?: number;
  /**
   * How many unnamed hands it takes to serve it.
   */
  hands?: number;
  breaker?: boolean;
  armor_piercing?: boolean;
}

export interface WeaponOutlook {
  /**
   * Of a hit, from 0 to 1. Null with no target in range, and if it would tell a player an AC.
   */
  chance: number | null;
  /**
   * What the attack adds to its d20. Null with no target in range.
   */
  bonus: number | null;
  mode: ("advantage" | "disadvantage") | null;
  fire_blocked: Text | null;
  reload_blocked: Text | null;
}

export interface Weather {
  name: string;
  dc: number;
}

export interface WelcomeFrame {
  type: "welcome";
  seq: number;
  epoch: string;
  version: string;
  campaign: NamedCampaign;
  user: SignedInUser;
  /**
   * The user's whole view, by section and then by key.
   */
  state: {
    [k: string]: {
      [k: string]: {
        [k: string]: unknown;
      } | null;
    };
  };
}

export interface WishInput {
  language: string;
  rank: "beginner" | "intermediate" | "advanced" | "fluent";
}

/**
 * The skills that convey a meaning, and get the gist of one, with no shared language.
 */
export interface WordlessSkills {
  convey: string;
  gist: string;
}

/**
 * What a commit has left for the tab that holds the lease.
 */
export interface WorkFrame {
  /**
   * At most one for each target. The next follows when this one is acknowledged.
   */
  effects: DeliveredEffect[];
  /**
   * Oldest first, as everyone may see them, since chat reaches everyone.
   */
  cards: Outcome[];
  type: "work";
}

/**
 * What a world says of itself.
 */
export interface WorldClaimInput {
  id: string;
  time: number;
  epoch?: string | null;
  applied?: number;
}

export interface WorldYears {
  months: Month[];
  leap: LeapYears | null;
  /**
   * What the world calls the year in which its time begins.
   */
  zero: number;
}

/**
 * Amounts to add to the hit points of an actor that has no sheet here, such as a monster.
 */
export interface Wound {
  kind: "wound";
  creature: string;
  hp: number;
  temp_hp: number;
}

/**
 * Amounts to add to the hit points of an actor that has no sheet here, such as a monster.
 */
export interface WoundInput {
  kind?: "wound";
  creature: string;
  hp?: number;
  temp_hp?: number;
}

export interface YearsInput {
  /**
   * @minItems 0
   * @maxItems 400
   */
  months?: MonthInput[];
  leap?: LeapYearsInput | null;
  /**
   * What the world calls the year in which its time begins.
   */
  zero?: number;
}

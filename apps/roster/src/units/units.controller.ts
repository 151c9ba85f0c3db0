import { Body, Delete, Param, Patch, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { accepted, Asking, Caller, Changes, Creates, Field, LeagueController, type Receipt } from '@warledger/platform';
import { Unit } from '@warledger/rules';
import { Catalogues } from '../catalogues/catalogues';
import type { ForceRequest } from '../force.decider';
import { entryOf, type Force } from '../force.state';
import { Forces } from '../forces/forces';
import { completeUnit, unitFields as fields } from './unit-fields';

class UnitKeywords {
  @Field(fields.keywords) keywords?: string[];
  @Field(Type.Optional(Unit.properties.factionKeywords)) factionKeywords?: string[];
  @Field(fields.selectableKeywords) selectableKeywords?: string[];
  @Field(fields.grantedKeywords) grantedKeywords?: string[];
}

class UnitEdits extends UnitKeywords {
  @Field(Type.Optional(fields.name)) name?: string;
}

class UnitSheet extends UnitKeywords {
  @Field(fields.datasheet) datasheet!: string;
  @Field(Type.Optional(Unit.properties.models)) models?: number;
  @Field(fields.weapons) weapons?: string[];
  @Field(fields.wargear) wargear?: string[];
  @Field(fields.composition) composition?: Unit['composition'];
  @Field(fields.selectedRules) selectedRules?: string[];
}

class NewDatasheet extends UnitSheet {
  @Field(Type.Optional(fields.points)) points?: number;
}

class NewUnit extends UnitSheet {
  @Field(fields.name) name!: string;
  @Field(fields.points) points!: number;
  @Field(fields.enhancement) enhancement?: string;
  @Field(fields.splitGroup) splitGroup?: string;
}

@LeagueController('forces/:forceId/units', 'Forces')
export class UnitsController {
  constructor(
    private readonly forces: Forces,
    private readonly catalogues: Catalogues,
  ) {}

  @Post()
  @Creates('player', "Add a unit. Unless stated, it has one model and its force's Faction keyword")
  add(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() body: NewUnit): Promise<Receipt> {
    const unitId = caller.newId('unit');
    const adding = async ({ faction }: Force): Promise<ForceRequest> => {
      const unit = completeUnit(body, faction);
      await this.catalogues.mustAllow(caller.league, faction, [unit]);
      const hasFought = unit.enhancement === undefined ? undefined : await this.forces.hasFought(caller, forceId);
      return { type: 'AddUnit', data: { unitId, unit, hasFought } };
    };
    return this.forces.ask(caller, forceId, adding, unitId);
  }

  @Patch(':unitId')
  @Changes('player', 'Rename a unit, or change its keywords')
  edit(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
    @Body() body: UnitEdits,
  ): Promise<Receipt> {
    const edits = { ...body, ...(body.name !== undefined && { name: body.name.trim() }) };
    return this.forces.ask(caller, forceId, () => ({ type: 'EditUnit', data: { unitId, edits } }), unitId);
  }

  @Post(':unitId/datasheet')
  @Changes('player', "Change a unit's datasheet. Its card, and whatever is not stated, stay as they are")
  changeDatasheet(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
    @Body() body: NewDatasheet,
  ): Promise<Receipt> {
    const sheet = { ...body, datasheet: body.datasheet.trim() };
    const changing = async (force: Force): Promise<ForceRequest> => {
      const { composition, ...unit } = accepted(entryOf(force, unitId)).unit;
      await this.catalogues.mustAllow(caller.league, force.faction, [{ ...unit, ...sheet }]);
      return { type: 'ChangeDatasheet', data: { unitId, sheet } };
    };
    return this.forces.ask(caller, forceId, changing, unitId);
  }

  @Delete(':unitId')
  @Changes('player', 'Remove a unit, at no cost')
  remove(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
  ): Promise<Receipt> {
    return this.forces.ask(caller, forceId, () => ({ type: 'RemoveUnit', data: { unitId } }), unitId);
  }

  @Post(':unitId/restore')
  @Changes('player', 'Retract a removal: a player while the unit fits and its name is free, an organiser always')
  restore(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
  ): Promise<Receipt> {
    const restoring = async (force: Force): Promise<ForceRequest> => {
      const { unit } = accepted(entryOf(force, unitId));
      const points = (await this.catalogues.current(caller.league))?.priceOf(unit, force.faction);
      return { type: 'RestoreUnit', data: { unitId, points } };
    };
    return this.forces.ask(caller, forceId, restoring, unitId);
  }
}

import { pacingFacts, type Feature } from '@warledger/platform';
import { absences, followPacing, leavePeriods } from './absences';
import { AttendanceController } from './attendance.controller';
import { ForceLimit } from './force-limit';

export const attendanceFeature: Feature = {
  controllers: [AttendanceController],
  providers: [ForceLimit],
  readModels: [absences],
  lookups: [pacingFacts],
  reactions: [followPacing],
  timers: [leavePeriods],
};

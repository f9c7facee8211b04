import { _decorator, Component } from 'cc';

const { ccclass } = _decorator;

@ccclass('DayTrialPopup')
export class DayTrialPopup extends Component {}
